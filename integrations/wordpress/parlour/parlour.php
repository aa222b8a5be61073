<?php
/**
 * Plugin Name: Parlour
 * Description: Classic games and a daily games page, as blocks or shortcodes: [parlour game="qombi" daily].
 * Version: 0.2.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 * Text Domain: parlour
 * Domain Path: /languages
 */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/editor.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/preload.php';
require __DIR__ . '/server.php';

function scripts_url(): string {
	return plugins_url( 'scripts/', __FILE__ );
}

function version(): string {
	return (string) filemtime( __DIR__ . '/scripts/parlour.js' );
}

function register(): void {
	load_plugin_textdomain( 'parlour', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' );
	wp_register_script( 'parlour', scripts_url() . 'parlour.js', array(), version(), true );
	register_editor_scripts();
	add_shortcode( 'parlour', __NAMESPACE__ . '\render_shortcode' );
	add_shortcode( 'parlour-today', __NAMESPACE__ . '\render_games_page_shortcode' );
	add_shortcode( 'parlour-leaderboard', __NAMESPACE__ . '\render_leaderboard_shortcode' );
	register_block_type( __DIR__ . '/blocks/game', array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	register_block_type( __DIR__ . '/blocks/today', array( 'render_callback' => __NAMESPACE__ . '\render_games_page_block' ) );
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
add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'wp_ajax_parlour_player', __NAMESPACE__ . '\answer_who_is_playing' );
add_action( 'wp_ajax_nopriv_parlour_player', __NAMESPACE__ . '\answer_who_is_playing' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\complete_script_tag', 10, 2 );
add_filter( 'the_content', __NAMESPACE__ . '\load_for_placeholders' );
