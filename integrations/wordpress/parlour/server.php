<?php
/** The optional Parlour server: its settings, and the tokens of signed-in users. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

const TOKEN_SECONDS   = 12 * HOUR_IN_SECONDS;
const SHORTEST_SECRET = 32;

function server_address(): string {
	return (string) get_option( 'parlour_server', '' );
}

function server_secret(): string {
	return server_address() ? (string) get_option( 'parlour_secret', '' ) : '';
}

function check_address( $written ): string {
	$address = trim( (string) $written );
	if ( '' === $address || preg_match( '#^(https?://|/)\S*$#i', $address ) ) {
		return esc_url_raw( $address );
	}
	add_settings_error( 'parlour_server', 'address', __( 'The address must start with https://.', 'parlour' ) );
	return server_address();
}

/** It tells this site's user 1 from another's on one server. A site that had accounts without it must stay so. */
function settle_issuer(): void {
	add_site_option( 'parlour_issuer', get_option( 'parlour_secret', '' ) ? '' : wp_generate_uuid4() );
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

function add_settings_page(): void {
	add_options_page( 'Parlour', 'Parlour', 'manage_options', 'parlour', __NAMESPACE__ . '\render_settings' );
}

function base64url( string $bytes ): string {
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}

/** It has no name: a display name is at first the login, which may be an email address. */
function token_for( \WP_User $user ): string {
	$claims = array(
		'iss' => (string) get_site_option( 'parlour_issuer', '' ),
		'sub' => (string) $user->ID,
		'exp' => time() + TOKEN_SECONDS,
	);
	$signed = base64url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64url( wp_json_encode( $claims ) );
	return $signed . '.' . base64url( hash_hmac( 'sha256', $signed, server_secret(), true ) );
}

/** A page may be cached and shown to anyone, so it holds no token. This answer is never cached. */
function answer_who_is_playing(): void {
	nocache_headers();
	$is_known = is_user_logged_in() && server_secret();
	wp_send_json( array( 'user' => storage_key( '' ), 'token' => $is_known ? token_for( wp_get_current_user() ) : '' ) );
}

function enqueue_account_script(): void {
	if ( ! server_secret() || wp_script_is( 'parlour-account' ) ) {
		return;
	}
	wp_enqueue_script( 'parlour-account', plugins_url( 'account.js', __FILE__ ), array(), version(), true );
	$settings = array(
		'url'    => admin_url( 'admin-ajax.php?action=parlour_player', 'relative' ),
		'server' => server_address(),
		'tags'   => array_keys( elements() ),
	);
	wp_add_inline_script( 'parlour-account', 'var parlourAccount = ' . wp_json_encode( $settings, JSON_HEX_TAG ) . ';', 'before' );
}
