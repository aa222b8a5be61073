<?php
/** The server’s desk as a page of wp-admin, and its contests for the block editor. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

const DESK_CAPABILITY = 'manage_options';

function owner_token(): string {
	$user = wp_get_current_user();
	return sign_token( $user->ID, 30 * MINUTE_IN_SECONDS, array( 'role' => 'owner', 'name' => $user->display_name ) );
}

function needs_server(): string {
	return __( 'This needs a Parlour server and its secret, under Settings → Parlour.', 'parlour' );
}

function render_desk(): void {
	echo '<div class="wrap"><h1>' . esc_html__( 'Parlour desk', 'parlour' ) . '</h1>';
	if ( server_secret() ) {
		wp_enqueue_script( 'parlour' );
		wp_enqueue_script( 'parlour-desk', plugins_url( 'desk.js', __FILE__ ), array( 'heartbeat' ), version(), true );
		printf( '<parlour-desk server="%s" token="%s" theme="light" style="margin-top:12px;max-width:1080px"></parlour-desk>', esc_attr( server_address() ), esc_attr( owner_token() ) );
	} else {
		printf( '<p><a href="%s">%s</a></p>', esc_url( admin_url( 'options-general.php?page=parlour' ) ), esc_html( needs_server() ) );
	}
	echo '</div>';
}

function add_desk_page(): void {
	$title = __( 'Parlour desk', 'parlour' );
	add_management_page( $title, $title, DESK_CAPABILITY, 'parlour-desk', __NAMESPACE__ . '\render_desk' );
}

function renew_owner_token( array $response, array $data ): array {
	$is_due = isset( $data['parlour_desk'] ) && current_user_can( DESK_CAPABILITY ) && server_secret();
	return $is_due ? $response + array( 'parlour_desk' => owner_token() ) : $response;
}

/** An author learns only what it takes to show a contest. */
function list_contests() {
	$answer = server_secret() ? call_server( 'GET', 'desk/contests', owner_token() ) : new \WP_Error( 'no-server', needs_server() );
	$shown  = fn( array $contest ) => wp_array_slice_assoc( $contest, array( 'id', 'title', 'tag', 'attributes' ) );
	return is_wp_error( $answer ) ? $answer : array_map( $shown, $answer['contests'] ?? array() );
}

function register_contests_route(): void {
	$route = array(
		'callback'            => __NAMESPACE__ . '\list_contests',
		'permission_callback' => fn() => current_user_can( 'edit_posts' ),
	);
	register_rest_route( 'parlour/v1', '/contests', $route );
}
