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

require_once __DIR__ . '/accounts.php';
require __DIR__ . '/archive.php';
require __DIR__ . '/blocks.php';
require_once __DIR__ . '/deleted-users.php';
require __DIR__ . '/desk.php';
require __DIR__ . '/editor.php';
require __DIR__ . '/looks.php';
require __DIR__ . '/markup.php';
require_once __DIR__ . '/network.php';
require __DIR__ . '/preload.php';
require __DIR__ . '/privacy.php';
require __DIR__ . '/server.php';
require __DIR__ . '/settings.php';
require __DIR__ . '/shortcodes.php';
require __DIR__ . '/warnings.php';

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
	register_shortcodes();
	register_blocks();
}

/** With `data-base` the games are found also after an optimiser has moved the script. */
function complete_script_tag( string $tag, string $handle ): string {
	if ( 'parlour' !== $handle ) {
		return $tag;
	}
	return str_replace( ' src=', ' defer data-base="' . esc_url( scripts_url() ) . '" src=', $tag );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'init', __NAMESPACE__ . '\watch_for_missing_players' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_games_to_editor' );
add_action( 'admin_init', __NAMESPACE__ . '\register_settings' );
add_action( 'admin_init', __NAMESPACE__ . '\suggest_privacy_text' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_desk_page' );
add_action( 'deleted_user', __NAMESPACE__ . '\erase_deleted_user' );
add_action( 'parlour_erase_user', __NAMESPACE__ . '\erase_on_server' );
add_action( 'parlour_erase_missing_players', __NAMESPACE__ . '\erase_missing_players' );
add_action( 'rest_api_init', __NAMESPACE__ . '\register_contests_route' );
add_action( 'wp_ajax_parlour_player', __NAMESPACE__ . '\answer_who_is_playing' );
add_action( 'wp_ajax_nopriv_parlour_player', __NAMESPACE__ . '\answer_who_is_playing' );
add_action( 'wp_ajax_parlour_archive', __NAMESPACE__ . '\answer_about_archive' );
add_action( 'wp_ajax_nopriv_parlour_archive', __NAMESPACE__ . '\answer_about_archive' );
add_filter( 'heartbeat_received', __NAMESPACE__ . '\renew_owner_token', 10, 2 );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\complete_script_tag', 10, 2 );
add_filter( 'wp_kses_allowed_html', __NAMESPACE__ . '\allow_slots', 10, 2 );
add_filter( 'wp_privacy_personal_data_exporters', __NAMESPACE__ . '\add_exporter' );
add_filter( 'wp_privacy_personal_data_erasers', __NAMESPACE__ . '\add_eraser' );
add_filter( 'wpmu_drop_tables', __NAMESPACE__ . '\add_players_table' );
add_filter( 'the_content', __NAMESPACE__ . '\load_for_raw_markup' );
add_filter( 'render_block_core/html', __NAMESPACE__ . '\load_for_raw_markup' );
add_filter( 'widget_text', __NAMESPACE__ . '\load_for_raw_markup' );
