<?php
/** Announces the files of a page's first game, which saves it a round trip. Later games load as they come near. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function matches_all( array $patterns, array $options ): bool {
	foreach ( $patterns as $option => $pattern ) {
		$value = tidy( $options[ $option ] ?? '' );
		if ( ! preg_match( "/$pattern/i", '' === $value ? 'off' : $value ) ) {
			return false;
		}
	}
	return true;
}

/** The paths of the files that draw a game, in the site's language. */
function first_load( string $tag, array $options ): array {
	$files    = json_decode( file_get_contents( __DIR__ . '/scripts/preload.json' ), true );
	$language = strtok( get_bloginfo( 'language' ), '-' );
	foreach ( catalogue()['loads'] as list( $name, $own_tag, $patterns ) ) {
		if ( $own_tag === $tag && matches_all( $patterns, $options ) ) {
			return array_unique( array_merge( $files[ $name ], $files[ "$tag $language" ] ?? array() ) );
		}
	}
	return array();
}

function preload_if_first( string $tag, array $options ): void {
	static $is_first = true;
	if ( ! $is_first ) {
		return;
	}
	$is_first = false;
	add_action(
		'wp_footer',
		function () use ( $tag, $options ) {
			foreach ( first_load( $tag, $options ) as $path ) {
				echo '<link rel="modulepreload" href="' . esc_url( scripts_url() . $path ) . "\">\n";
			}
		}
	);
}
