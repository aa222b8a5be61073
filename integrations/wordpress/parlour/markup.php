<?php
/** Turns a shortcode or a block into a game's element. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

const GAMES_PAGE = 'parlour-today';

/** The build writes this from the package's catalogue and manifest. */
function catalogue(): array {
	static $catalogue = null;
	return $catalogue ??= json_decode( file_get_contents( __DIR__ . '/catalogue.json' ), true );
}

/** The names of the attributes of each element, by tag. */
function elements(): array {
	return catalogue()['elements'];
}

/** Editors curl quotes, which makes them part of the value. */
function tidy( $value ): string {
	$text = html_entity_decode( is_scalar( $value ) ? (string) $value : '', ENT_QUOTES, 'UTF-8' );
	return preg_replace( '/^[\s"\'“”„‘’″]+|[\s"\'“”„‘’″]+$/u', '', $text ) ?? '';
}

/** The tag for `qombi` or `qombi-game`, and for a game such as `freecell` or `mines` its attribute too. */
function find_game( string $name ): ?array {
	foreach ( array_keys( elements() ) as $tag ) {
		if ( in_array( $name, array( $tag, strtok( $tag, '-' ), strtok( $tag, '-' ) . 's' ), true ) ) {
			return array( $tag, array() );
		}
	}
	return catalogue()['games'][ $name ] ?? null;
}

/** The user's number, since it outlasts a new name, a new domain and new salts. */
function storage_key( string $chosen ): string {
	$user = is_user_logged_in() ? 'wp-' . get_current_user_id() : '';
	return implode( '-', array_filter( array( $chosen, $user ) ) );
}

/** Only those who can mend the post are told. */
function render_unknown_game( string $name ): string {
	if ( ! current_user_can( 'edit_posts' ) ) {
		return '';
	}
	/* translators: 1: the name that was written, 2: a list of the names that exist. */
	$message = __( 'Parlour has no game "%1$s". It has: %2$s.', 'parlour' );
	return '<p>' . esc_html( sprintf( $message, $name, implode( ', ', array_keys( catalogue()['games'] ) ) ) ) . '</p>';
}

function escape_option( string $option, string $value ): string {
	if ( 'href' === $option ) {
		// `esc_url` would drop the braces of `{game}`.
		return esc_attr( wp_kses_bad_protocol( $value, array( 'http', 'https' ) ) );
	}
	return 'src' === $option ? esc_url( $value ) : esc_attr( $value );
}

/** These come from the settings alone, so that no author can send players' data elsewhere. */
function server_options( string $chosen_key ): array {
	$has_accounts = (bool) server_secret();
	return array(
		'server'           => server_address(),
		'token'            => '',
		'player-name'      => '',
		'data-storage-key' => $has_accounts ? $chosen_key : '',
	);
}

function render_attributes( string $tag, array $options ): string {
	$options                = array_map( __NAMESPACE__ . '\tidy', array_intersect_key( $options, array_flip( elements()[ $tag ] ) ) );
	$options                = array_merge( $options, server_options( $options['storage-key'] ?? '' ) );
	$options['storage-key'] = storage_key( $options['storage-key'] ?? '' );
	$attributes             = '';
	foreach ( $options as $option => $value ) {
		if ( '' !== $value ) {
			$attributes .= " $option=\"" . escape_option( $option, $value ) . '"';
		}
	}
	return $attributes;
}

function render_game( $name, array $options ): string {
	$name = strtolower( tidy( $name ) );
	$game = find_game( $name );
	if ( ! $game ) {
		return render_unknown_game( $name );
	}
	list( $tag, $fixed ) = $game;

	$attributes = render_attributes( $tag, $fixed + $options );
	$height     = GAMES_PAGE === $tag ? '' : ';height:var(--parlour-height,clamp(260px,100svh,640px))';
	wp_enqueue_script( 'parlour' );
	preload_if_first( $tag, $fixed + $options );
	enqueue_account_script();
	return "<$tag$attributes style=\"display:block$height\"></$tag>";
}

function render_shortcode( $written ): string {
	$options = array();
	foreach ( (array) $written as $key => $value ) {
		// A switch without a value, such as `daily`, arrives under a number.
		if ( is_int( $key ) ) {
			$options[ strtolower( $value ) ] = 'on';
		} else {
			$options[ $key ] = $value;
		}
	}
	$name = $options['game'] ?? '';
	unset( $options['game'] );
	return '<div class="parlour">' . render_game( $name, $options ) . '</div>';
}

function render_games_page_shortcode( $written ): string {
	return render_shortcode( array( 'game' => GAMES_PAGE ) + (array) $written );
}

function render_leaderboard_shortcode( $written ): string {
	return '<div class="parlour">' . render_game( 'parlour-leaderboard', (array) $written ) . '</div>';
}

function render_block( array $block ): string {
	return '<div ' . get_block_wrapper_attributes() . '>' . render_game( $block['game'], (array) $block['options'] ) . '</div>';
}

function render_games_page_block( array $block ): string {
	return render_block( array( 'game' => GAMES_PAGE ) + $block );
}
