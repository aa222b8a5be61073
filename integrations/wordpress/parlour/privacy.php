<?php
/** Takes Export and Erase Personal Data to the server, and suggests a text for the privacy policy. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

/** Only signed-in users have data on the server that an email address leads to. */
function player_with( string $email ): ?\WP_User {
	return server_address() ? get_user_by( 'email', $email ) ?: null : null;
}

function call_server_as( \WP_User $user, string $method, string $path ) {
	return server_secret() ? call_server( $method, $path, token_for( $user ) ) : new \WP_Error( 'no-server', needs_server() );
}

function export_item( string $group, string $label, string $id, array $values ): array {
	$values = array_filter( $values, fn( $value ) => null !== $value && '' !== $value );
	return array(
		'group_id'    => "parlour-$group",
		'group_label' => $label,
		'item_id'     => "parlour-$group-$id",
		'data'        => array_map( fn( $name, $value ) => array( 'name' => $name, 'value' => esc_html( $value ) ), array_keys( $values ), $values ),
	);
}

function export_result( array $result ): array {
	$values = array(
		__( 'Game', 'parlour' )    => $result['game'] ?? null,
		__( 'Contest', 'parlour' ) => $result['contest'] ?? null,
		__( 'Day', 'parlour' )     => $result['day'] ?? null,
		__( 'Series', 'parlour' )  => $result['series'] ?? null,
		__( 'Options', 'parlour' ) => $result['options'] ?? null,
		__( 'Result', 'parlour' )  => isset( $result['feat'] ) ? "{$result['feat']['value']} ({$result['feat']['unit']})" : null,
		__( 'Shown', 'parlour' )   => $result['isShown'] ? __( 'Yes', 'parlour' ) : __( 'No', 'parlour' ),
	);
	return export_item( 'results', __( 'Game results', 'parlour' ), md5( wp_json_encode( $result ) ), $values );
}

function export_progress( array $item ): array {
	/* translators: %s: a size, such as 3 MB. */
	$too_long = __( '%s, which a game’s settings can export', 'parlour' );
	$values   = array(
		__( 'Name', 'parlour' )    => $item['name'],
		__( 'Content', 'parlour' ) => $item['text'] ?? sprintf( $too_long, size_format( $item['bytes'] ) ),
	);
	return export_item( 'progress', __( 'Game progress', 'parlour' ), md5( $item['name'] ), $values );
}

function export_personal_data( string $email, int $page ) {
	$user = player_with( $email );
	$data = $user ? call_server_as( $user, 'GET', "me/data?page=$page" ) : array();
	if ( is_wp_error( $data ) ) {
		return $data;
	}
	$label  = __( 'Name on leaderboards', 'parlour' );
	$naming = isset( $data['name'] ) && 1 === $page ? array( export_item( 'player', $label, 'name', array( $label => $data['name'] ) ) ) : array();
	return array(
		'data' => array_merge(
			$naming,
			array_map( __NAMESPACE__ . '\export_result', $data['results'] ?? array() ),
			array_map( __NAMESPACE__ . '\export_progress', $data['progress'] ?? array() )
		),
		'done' => empty( $data['hasMore'] ),
	);
}

function erase_personal_data( string $email ) {
	$user   = player_with( $email );
	$answer = $user ? call_server_as( $user, 'DELETE', 'me' ) : array();
	if ( is_wp_error( $answer ) ) {
		return $answer;
	}
	$kept = __( 'The Parlour server keeps contest attempts and the last ten days’ results out of sight and without a name, so that nobody gets a second attempt.', 'parlour' );
	return array(
		'items_removed'  => ! empty( $answer['deleted'] ),
		'items_retained' => (bool) $user,
		'messages'       => $user ? array( $kept ) : array(),
		'done'           => true,
	);
}

function add_exporter( array $exporters ): array {
	return $exporters + array( 'parlour' => array( 'exporter_friendly_name' => 'Parlour', 'callback' => __NAMESPACE__ . '\export_personal_data' ) );
}

function add_eraser( array $erasers ): array {
	return $erasers + array( 'parlour' => array( 'eraser_friendly_name' => 'Parlour', 'callback' => __NAMESPACE__ . '\erase_personal_data' ) );
}

function suggest_privacy_text(): void {
	$texts = array( __( 'The games on this site keep your saves, results and settings in your browser. They set no cookies.', 'parlour' ) );
	if ( server_address() ) {
		$texts[] = __( 'If you join a leaderboard, a contest or a game with friends, our game server stores the name that you choose, with your results and the moves of shared games. Others can see that name and those results. We may count plays, without identifying anyone. “Delete my data” on a leaderboard removes your name and results.', 'parlour' );
	}
	if ( server_secret() ) {
		$texts[] = __( 'While you are signed in, the game server also stores your progress and your user number on this site, so that your games follow you between devices and we can reach a winner. You can ask us to export or erase this data.', 'parlour' );
	}
	wp_add_privacy_policy_content( 'Parlour', wpautop( esc_html( implode( "\n\n", $texts ) ) ) );
}
