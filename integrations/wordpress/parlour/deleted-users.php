<?php
/**
 * Erases a deleted user's data on the server, since no email address leads to it afterwards.
 *
 * Network Admin deletes a user without loading the plugins of single sites.
 * So a network's site also lists who may have played, and looks each hour for those who are gone.
 */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function erase_deleted_user( int $user_id ): void {
	on_every_site( fn() => erase_on_server( $user_id ) );
}

/** In a network, a user who leaves one site still exists. */
function erase_on_server( int $user_id ): void {
	if ( ! server_secret() || get_userdata( $user_id ) ) {
		return;
	}
	$answer = call_server( 'DELETE', 'me', sign_token( $user_id, 5 * MINUTE_IN_SECONDS ) );
	// A site that the server does not know may be a staging copy, whose users live on.
	if ( is_wp_error( $answer ) && 'bad-origin' !== $answer->get_error_code() ) {
		wp_schedule_single_event( time() + HOUR_IN_SECONDS, 'parlour_erase_user', array( $user_id ) );
	}
}

function players_table(): string {
	global $wpdb;
	return "{$wpdb->prefix}parlour_players";
}

/** The list starts with all users, since any of them may have played before it existed. */
function watch_for_missing_players(): void {
	global $wpdb;
	if ( ! is_multisite() || ! server_secret() || wp_next_scheduled( 'parlour_erase_missing_players' ) ) {
		return;
	}
	$table = players_table();
	$wpdb->query( "CREATE TABLE IF NOT EXISTS $table (user_id bigint unsigned PRIMARY KEY)" );
	$wpdb->query( "INSERT IGNORE INTO $table SELECT ID FROM $wpdb->users" );
	wp_schedule_event( time(), 'hourly', 'parlour_erase_missing_players' );
}

function list_player( int $user_id ): void {
	global $wpdb;
	if ( is_multisite() ) {
		$wpdb->query( $wpdb->prepare( 'INSERT IGNORE INTO ' . players_table() . ' VALUES (%d)', $user_id ) );
	}
}

function erase_missing_players(): void {
	global $wpdb;
	if ( ! server_secret() ) {
		return;
	}
	$table = players_table();
	foreach ( $wpdb->get_col( "SELECT user_id FROM $table LEFT JOIN $wpdb->users ON ID = user_id WHERE ID IS NULL" ) as $user_id ) {
		erase_on_server( $user_id );
		$wpdb->delete( $table, array( 'user_id' => $user_id ) );
	}
}

function add_players_table( array $tables ): array {
	return array_merge( $tables, array( players_table() ) );
}

function stop_erasing(): void {
	global $wpdb;
	wp_unschedule_hook( 'parlour_erase_user' );
	wp_unschedule_hook( 'parlour_erase_missing_players' );
	$wpdb->query( 'DROP TABLE IF EXISTS ' . players_table() );
}
