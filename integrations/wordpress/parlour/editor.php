<?php
/** Gives the block editor its scripts, and the games and options to offer. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function register_editor_script( string $name, array $needs ): void {
	$handle = "parlour-editor-$name";
	$needs  = array_merge( array( 'wp-element', 'wp-i18n' ), $needs );
	wp_register_script( $handle, plugins_url( "editor/$name.js", __FILE__ ), $needs, version(), true );
	wp_set_script_translations( $handle, 'parlour', __DIR__ . '/languages' );
}

function register_editor_scripts(): void {
	register_editor_script( 'settings', array( 'wp-components' ) );
	register_editor_script( 'preview', array( 'wp-compose', 'parlour-editor-settings' ) );
	register_editor_script( 'pictures', array( 'wp-block-editor', 'parlour-editor-settings' ) );
	register_editor_script( 'looks', array( 'wp-block-editor', 'wp-data', 'parlour-editor-settings' ) );
	register_editor_script( 'slots', array( 'wp-blocks', 'wp-block-editor', 'wp-data', 'parlour-editor-settings' ) );
	register_editor_script( 'contests', array( 'wp-api-fetch', 'parlour-editor-settings' ) );
	register_editor_script( 'warnings', array( 'wp-data', 'wp-notices', 'wp-shortcode', 'parlour-editor-settings' ) );
	$parts = array_map( fn( $name ) => "parlour-editor-$name", array( 'preview', 'pictures', 'looks', 'slots', 'contests', 'warnings' ) );
	register_editor_script( 'blocks', $parts );
}

/** Those that some of the site's roles have. */
function capabilities(): array {
	$all = array_keys( array_merge( ...array_column( wp_roles()->roles, 'capabilities' ) ) );
	sort( $all );
	return array_values( preg_grep( '/^level_\d+$/', $all, PREG_GREP_INVERT ) );
}

/** The build writes `offers.php`, with every text in a call that translation tools find. */
function describe_games_to_editor(): void {
	$settings = ( require __DIR__ . '/offers.php' ) + array(
		'previewPage'     => scripts_url() . 'embed.html',
		'hasServer'       => (bool) server_address(),
		'capabilities'    => capabilities(),
		'unrankedMessage' => unranked_message(),
	);
	wp_add_inline_script( 'parlour-editor-settings', 'window.parlourEditor = ' . wp_json_encode( $settings, JSON_HEX_TAG ), 'before' );
}
