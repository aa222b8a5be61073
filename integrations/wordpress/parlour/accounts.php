<?php
/** The tokens of signed-in users. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function base64url( string $bytes ): string {
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}

function sign_token( int $user_id, int $seconds, array $claims = array() ): string {
	$claims += array(
		'iss' => issuer() ?? '',
		'sub' => (string) $user_id,
		'exp' => time() + $seconds,
	);
	$signed  = base64url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64url( wp_json_encode( $claims ) );
	return $signed . '.' . base64url( hash_hmac( 'sha256', $signed, server_secret(), true ) );
}

/** It has no name: a display name is at first the login, which may be an email address. */
function token_for( \WP_User $user ): string {
	return sign_token( $user->ID, 12 * HOUR_IN_SECONDS );
}

/** It tells this site's user 1 from another's on one server. A network shares its users, and the issuer of the site that it grew from. */
function issuer(): ?string {
	return on_main_site( fn() => get_option( 'parlour_issuer', null ) );
}

/** Accounts that were made without an issuer must stay so. */
function settle_issuer(): void {
	if ( null === issuer() ) {
		$has_accounts = array_filter( on_every_site( fn() => get_option( 'parlour_secret' ) ) );
		on_main_site( fn() => add_option( 'parlour_issuer', $has_accounts ? '' : wp_generate_uuid4() ) );
	}
}

/** A page may be cached and shown to anyone, so it holds no token. This answer is never cached. */
function answer_who_is_playing(): void {
	nocache_headers();
	$is_known = is_user_logged_in() && server_secret();
	if ( $is_known ) {
		list_player( get_current_user_id() );
	}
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
