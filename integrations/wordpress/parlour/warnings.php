<?php
/** Tells those who can mend a post what is wrong with it. Readers see none of this. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function render_warning( string $text ): string {
	return current_user_can( 'edit_posts' ) ? '<p class="parlour-warning">' . esc_html( $text ) . '</p>' : '';
}

function render_unknown_game( string $name ): string {
	/* translators: 1: the name that was written, 2: a list of the names that exist. */
	$message = __( 'Parlour has no game "%1$s". It has: %2$s.', 'parlour' );
	return render_warning( sprintf( $message, $name, implode( ', ', array_keys( catalogue()['games'] ) ) ) );
}

function unranked_message(): string {
	/* translators: %s: a shuffle word. */
	return __( 'The game with the shuffle word “%s” is not a daily one, so its leaderboard stays empty. Make it daily, or hold a contest for one ranked deal.', 'parlour' );
}

/** Of a leaderboard and a game that it cannot rank, the later on the page brings the warning. */
function render_unranked_warning( string $tag, array $options ): string {
	static $seen = array();
	$seed        = strtolower( $options['seed'] ?? '' );
	$is_board    = LEADERBOARD === $tag;
	$is_daily    = GAMES_PAGE === $tag || ! empty( $options['puzzles'] ) || ! preg_match( '/^(false|off|no|0|)$/i', $options['daily'] ?? '' );
	if ( '' === $seed || ! empty( $options['contest'] ) ) {
		return '';
	}
	$kind                   = $is_board ? 'board' : ( $is_daily ? 'daily' : 'single' );
	$seen[ $seed ][ $kind ] = true;
	$is_unranked            = isset( $seen[ $seed ]['board'], $seen[ $seed ]['single'] ) && ! isset( $seen[ $seed ]['daily'] );
	return $is_unranked ? render_warning( sprintf( unranked_message(), $seed ) ) : '';
}
