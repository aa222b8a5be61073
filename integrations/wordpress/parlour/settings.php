<?php
/** Settings → Parlour, which also tries the server out. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

const SHORTEST_SECRET = 32;

function check_address( $written ): string {
	$address = trim( (string) $written );
	if ( '' === $address || preg_match( '#^(https?://|/)\S*$#i', $address ) ) {
		return esc_url_raw( $address );
	}
	add_settings_error( 'parlour_server', 'address', __( 'The address must start with https://.', 'parlour' ) );
	return server_address();
}

function check_secret( $written ): string {
	$secret = trim( (string) $written );
	settle_issuer();
	if ( '' === $secret || strlen( $secret ) >= SHORTEST_SECRET ) {
		return $secret;
	}
	add_settings_error( 'parlour_secret', 'secret', __( 'The secret must have at least 32 characters.', 'parlour' ) );
	return (string) get_option( 'parlour_secret', '' );
}

function add_setting( string $name, string $type, string $check, string $label, string $help ): void {
	register_setting( 'parlour', $name, array( 'sanitize_callback' => __NAMESPACE__ . "\\$check" ) );
	$render = fn() => printf(
		'<input class="regular-text" id="%1$s" name="%1$s" type="%2$s" value="%3$s" autocomplete="new-password"><p class="description">%4$s</p>',
		esc_attr( $name ),
		esc_attr( $type ),
		esc_attr( get_option( $name, '' ) ),
		esc_html( $help )
	);
	add_settings_field( $name, $label, $render, 'parlour', 'server', array( 'label_for' => $name ) );
}

function register_settings(): void {
	add_settings_section( 'server', '', '__return_null', 'parlour' );
	add_setting( 'parlour_server', 'text', 'check_address', __( 'Server address', 'parlour' ), __( 'A Parlour server adds leaderboards and playing with friends. The games work without one.', 'parlour' ) );
	add_setting( 'parlour_secret', 'password', 'check_secret', __( 'Shared secret', 'parlour' ), __( 'The server’s PARLOUR_SECRET. With it, signed-in users are ranked under a name that they choose, and their progress follows them between devices.', 'parlour' ) );
}

function render_settings(): void {
	echo '<div class="wrap"><h1>Parlour</h1><form method="post" action="options.php">';
	settings_fields( 'parlour' );
	do_settings_sections( 'parlour' );
	submit_button();
	echo '</form></div>';
}

function advice_on( \WP_Error $error ): string {
	$message = $error->get_error_message();
	if ( 'bad-token' !== $error->get_error_code() ) {
		return $message;
	}
	if ( false !== strpos( $message, 'signature' ) ) {
		return __( 'The secret is not the server’s PARLOUR_SECRET.', 'parlour' );
	}
	return preg_match( '/"exp"|expired/', $message ) ? __( 'The clock of this site or of the server is wrong.', 'parlour' ) : $message;
}

/** What keeps the games from using the server, or nothing. */
function trouble_with_server(): string {
	if ( 0 === stripos( home_url(), 'https:' ) && 0 === stripos( server_address(), 'http:' ) ) {
		return __( 'This site uses https://, so browsers will call only a server that does too.', 'parlour' );
	}
	$answer = call_server( 'GET', 'health' );
	$state  = is_wp_error( $answer ) ? $answer->get_error_code() : $answer['ok'] ?? null;
	if ( ! in_array( $state, array( true, 'unhealthy', 'bad-origin', 'no-answer' ), true ) ) {
		$answer = not_our_server();
	}
	if ( ! is_wp_error( $answer ) && server_secret() ) {
		$answer = call_server( 'GET', 'me', token_for( wp_get_current_user() ) );
	}
	return is_wp_error( $answer ) ? advice_on( $answer ) : '';
}

function report_on_server(): void {
	if ( ! server_address() ) {
		return;
	}
	$trouble = trouble_with_server();
	$success = server_secret()
		? __( 'The server answers, and the secret is right.', 'parlour' )
		: __( 'The server answers. Without the secret, everyone plays as a guest, and there is no desk.', 'parlour' );
	add_settings_error( 'parlour_server', 'parlour-test', esc_html( $trouble ?: $success ), $trouble ? 'error' : 'success' );
}

function add_settings_page(): void {
	$hook = add_options_page( 'Parlour', 'Parlour', 'manage_options', 'parlour', __NAMESPACE__ . '\render_settings' );
	add_action( "load-$hook", __NAMESPACE__ . '\report_on_server' );
}
