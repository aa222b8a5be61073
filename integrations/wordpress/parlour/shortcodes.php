<?php
/** The shortcodes. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function options_of_shortcode( $written ): array {
	$options = array();
	foreach ( (array) $written as $key => $value ) {
		// A switch without a value, such as `daily`, arrives under a number.
		if ( is_int( $key ) ) {
			$options[ strtolower( $value ) ] = 'on';
		} else {
			$options[ $key ] = $value;
		}
	}
	return $options;
}

/** Content that names no slot is shown with the result. */
function slots_of_shortcode( string $content ): string {
	$content = do_shortcode( $content );
	$is_bare = '' !== trim( preg_replace( '#</?(p|br)\s*/?>#', '', $content ) ) && ! preg_match( '/<[^>]+\sslot=/', $content );
	return $is_bare ? "<div slot=\"end\">$content</div>" : $content;
}

function render_shortcode( $written, $content, string $shortcode ): string {
	// WordPress takes a shortcode without an end to reach as far as the end of a later one.
	if ( preg_match( "/\[{$shortcode}[\s\]]/", (string) $content ) ) {
		return render_shortcode( $written, '', $shortcode ) . do_shortcode( "{$content}[/$shortcode]" );
	}
	$options = options_of_shortcode( $written );
	$name    = 'parlour' === $shortcode ? $options['game'] ?? '' : $shortcode;
	if ( LEADERBOARD !== $shortcode ) {
		unset( $options['game'] );
	}
	return '<div class="parlour">' . render_game( $name, $options, slots_of_shortcode( (string) $content ) ) . '</div>';
}

/** An Author's HTML would lose the attribute. */
function allow_slots( $tags, $context ) {
	return 'post' === $context ? array_map( fn( $allowed ) => is_array( $allowed ) ? $allowed + array( 'slot' => true ) : $allowed, $tags ) : $tags;
}

function register_shortcodes(): void {
	foreach ( array( 'parlour', GAMES_PAGE, LEADERBOARD ) as $shortcode ) {
		add_shortcode( $shortcode, __NAMESPACE__ . '\render_shortcode' );
	}
}
