<?php
/** Writes a game’s element. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

const GAMES_PAGE  = 'parlour-today';
const LEADERBOARD = 'parlour-leaderboard';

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

function attributes_for( string $tag, array $given ): array {
	$options                = array_map( __NAMESPACE__ . '\tidy', array_intersect_key( $given, array_flip( elements()[ $tag ] ) ) );
	$options                = array_merge( $options, server_options( $options['storage-key'] ?? '' ) );
	$options['storage-key'] = storage_key( $options['storage-key'] ?? '' );
	$options                = apply_filters( 'parlour_attributes', $options + array( 'archive-for' => tidy( $given['archive-for'] ?? '' ) ), $tag );
	$demand                 = $options['archive-for'] ?? '';
	unset( $options['archive-for'] );
	return $demand && GAMES_PAGE === $tag ? gate_archive( $options, $demand ) : $options;
}

function render_attributes( array $options ): string {
	$attributes = '';
	foreach ( $options as $option => $value ) {
		if ( '' !== (string) $value ) {
			$attributes .= " $option=\"" . escape_option( $option, $value ) . '"';
		}
	}
	return $attributes;
}

function enqueue_loader(): void {
	if ( ! wp_script_is( 'parlour' ) ) {
		wp_enqueue_script( 'parlour' );
		do_action( 'parlour_enqueue_scripts' );
	}
}

/** `$slots` is HTML that WordPress has filtered already. */
function render_game( $name, array $given, string $slots = '', array $properties = array() ): string {
	$name = strtolower( tidy( $name ) );
	$game = find_game( $name );
	if ( ! $game ) {
		return render_unknown_game( $name );
	}
	list( $tag, $fixed ) = $game;

	$options = attributes_for( $tag, $fixed + $given );
	$note    = isset( $options['data-archive-for'] ) ? render_archive_note( $options['data-archive-for'] ) : '';
	$slots   = apply_filters( 'parlour_slots', $note . $slots, $tag, $options );
	enqueue_loader();
	preload_if_first( $tag, $options );
	enqueue_account_script();
	$attributes = render_attributes( $options + array( 'style' => style_of( $tag, $properties ) ) );
	return "<$tag$attributes>$slots</$tag>" . render_unranked_warning( $tag, $options );
}

/** For a placeholder or a tag that someone has written by hand. */
function load_for_raw_markup( $content ) {
	if ( is_string( $content ) && preg_match( '/data-parlour|<(' . implode( '|', array_keys( elements() ) ) . ')[\s>]/i', $content ) ) {
		enqueue_loader();
	}
	return $content;
}
