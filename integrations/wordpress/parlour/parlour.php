<?php
/**
 * Plugin Name: Parlour
 * Description: Classic games for posts and pages, as a block or as a shortcode: [parlour game="qombi" daily].
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/markup.php';

function scripts_url(): string {
	return plugins_url( 'scripts/', __FILE__ );
}

function register(): void {
	$version = (string) filemtime( __DIR__ . '/scripts/parlour.js' );
	wp_register_script( 'parlour', scripts_url() . 'parlour.js', array(), $version, true );
	wp_register_script(
		'parlour-editor',
		plugins_url( 'editor.js', __FILE__ ),
		array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' ),
		$version,
		true
	);
	add_shortcode( 'parlour', __NAMESPACE__ . '\render_shortcode' );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
}

function describe_games_to_editor(): void {
	$settings = array(
		'elements' => elements(),
		'titles'   => catalogue()['titles'],
		'preview'  => scripts_url() . 'embed.html',
	);
	wp_add_inline_script( 'parlour-editor', 'window.parlourBlock = ' . wp_json_encode( $settings, JSON_HEX_TAG ), 'before' );
}

/** With `data-base` the games are found also after an optimiser has moved the script. */
function complete_script_tag( string $tag, string $handle ): string {
	if ( 'parlour' !== $handle ) {
		return $tag;
	}
	return str_replace( ' src=', ' defer data-base="' . esc_url( scripts_url() ) . '" src=', $tag );
}

function load_for_placeholders( string $content ): string {
	if ( false !== strpos( $content, 'data-parlour' ) ) {
		wp_enqueue_script( 'parlour' );
	}
	return $content;
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_games_to_editor' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\complete_script_tag', 10, 2 );
add_filter( 'the_content', __NAMESPACE__ . '\load_for_placeholders' );
