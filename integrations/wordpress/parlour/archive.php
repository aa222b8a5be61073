<?php
/** Keeps a games page’s archive for signed-in users, or for those with a capability. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

/** For a guest, and for a user who lacks the capability. Model-translated. */
const ARCHIVE_NOTES = array(
	'de' => array( 'Melde dich an, um frühere Tage zu spielen.', 'Frühere Tage sind Mitgliedern vorbehalten.' ),
	'es' => array( 'Inicia sesión para jugar los días anteriores.', 'Los días anteriores son solo para miembros.' ),
	'fr' => array( 'Connectez-vous pour jouer aux jours précédents.', 'Les jours précédents sont réservés aux membres.' ),
	'ja' => array( 'ログインすると過去の日を遊べます。', '過去の日は会員限定です。' ),
);

function is_archive_open( string $demand ): bool {
	$is_open = 'signed-in' === $demand ? is_user_logged_in() : current_user_can( $demand );
	return (bool) apply_filters( 'parlour_archive_is_open', $is_open, $demand );
}

function archive_note( string $return_to ): string {
	list( $for_guest, $for_user ) = ARCHIVE_NOTES[ strtok( get_bloginfo( 'language' ), '-' ) ]
		?? array( __( 'Sign in to play past days.', 'parlour' ), __( 'Past days are for members.', 'parlour' ) );
	$link = sprintf( '<a href="%s" style="color:inherit">%s</a>', esc_url( wp_login_url( $return_to ) ), esc_html( $for_guest ) );
	return is_user_logged_in() ? esc_html( $for_user ) : $link;
}

/** The page is right for whoever it was made for. It may come from a cache, so `archive.js` asks again. */
function gate_archive( array $options, string $demand ): array {
	if ( ! wp_script_is( 'parlour-archive' ) ) {
		wp_enqueue_script( 'parlour-archive', plugins_url( 'archive.js', __FILE__ ), array(), version(), true );
		wp_localize_script( 'parlour-archive', 'parlourArchive', array( 'url' => admin_url( 'admin-ajax.php?action=parlour_archive', 'relative' ) ) );
	}
	$gate = array( 'data-archive-for' => $demand, 'data-archive' => $options['archive'] ?? '' );
	return array_merge( $options, $gate, is_archive_open( $demand ) ? array() : array( 'archive' => 'off' ) );
}

function render_archive_note( string $demand ): string {
	$is_open = is_archive_open( $demand );
	return '<p slot="sponsor" class="parlour-archive-note"' . ( $is_open ? ' hidden>' : '>' . archive_note( (string) get_permalink() ) ) . '</p>';
}

function answer_about_archive(): void {
	nocache_headers();
	$demand = sanitize_text_field( wp_unslash( $_POST['demand'] ?? '' ) );
	wp_send_json( array( 'isOpen' => is_archive_open( $demand ), 'note' => archive_note( (string) wp_get_referer() ) ) );
}
