<?php
/** The optional Parlour server: where it is, and how to call it. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function server_address(): string {
	return (string) get_option( 'parlour_server', '' );
}

function server_secret(): string {
	return server_address() ? (string) get_option( 'parlour_secret', '' ) : '';
}

function origin_of( string $url ): string {
	$parts = wp_parse_url( $url );
	return "{$parts['scheme']}://{$parts['host']}" . ( isset( $parts['port'] ) ? ":{$parts['port']}" : '' );
}

/** Gives the answer's data, or a `WP_Error` with the server's code. It names this site as a browser would. */
function call_server( string $method, string $path, string $token = '' ) {
	$address = trailingslashit( \WP_Http::make_absolute_url( server_address(), home_url( '/' ) ) );
	$headers = array_filter( array( 'Origin' => origin_of( home_url() ), 'Authorization' => $token ? "Bearer $token" : '' ) );
	$answer  = wp_remote_request( $address . $path, array( 'method' => $method, 'headers' => $headers, 'timeout' => 10, 'redirection' => 0 ) );
	if ( is_wp_error( $answer ) ) {
		/* translators: 1: an address, 2: the cause. */
		return new \WP_Error( 'no-answer', sprintf( __( 'No server answers at %1$s: %2$s', 'parlour' ), $address, $answer->get_error_message() ) );
	}
	$status = wp_remote_retrieve_response_code( $answer );
	$data   = json_decode( wp_remote_retrieve_body( $answer ), true );
	if ( 200 === $status && is_array( $data ) ) {
		return $data;
	}
	if ( is_string( $data['code'] ?? null ) && is_string( $data['message'] ?? null ) ) {
		return new \WP_Error( $data['code'], $data['message'] );
	}
	return not_our_server();
}

function not_our_server(): \WP_Error {
	/* translators: %s: an address. */
	return new \WP_Error( 'wrong-server', sprintf( __( 'What answers at %s is no Parlour server.', 'parlour' ), server_address() ) );
}
