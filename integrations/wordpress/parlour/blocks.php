<?php
/** The blocks, as readers get them. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function wrap_block( string $markup ): string {
	return '<div ' . get_block_wrapper_attributes() . ">$markup</div>";
}

function render_game_block( array $block, string $slots ): string {
	return wrap_block( render_game( $block['game'], (array) $block['options'], trim( $slots ), properties_of( $block ) ) );
}

function render_today_block( array $block, string $slots ): string {
	return render_game_block( array( 'game' => GAMES_PAGE ) + $block, $slots );
}

function render_leaderboard_block( array $block ): string {
	return render_game_block( array( 'game' => LEADERBOARD ) + $block, '' );
}

function render_contest_block( array $block, string $slots ): string {
	$options = (array) $block['options'];
	if ( empty( $options['contest'] ) ) {
		return render_warning( __( 'No contest is chosen for this block.', 'parlour' ) );
	}
	$game   = render_game( $block['game'], $options, trim( $slots ), properties_of( $block ) );
	$board  = array( 'contest' => $options['contest'] );
	$spaced = properties_of( $block ) + array( 'margin-top' => '16px' );
	return wrap_block( $game . ( $block['hasStandings'] ? render_game( LEADERBOARD, $board, '', $spaced ) : '' ) );
}

function render_slot_block( array $block, string $content ): string {
	wp_enqueue_style( 'parlour-slot', plugins_url( 'blocks/slot/style.css', __FILE__ ), array(), version() );
	return '<div class="parlour-slot" slot="' . esc_attr( $block['name'] ) . "\">$content</div>";
}

function register_blocks(): void {
	foreach ( array( 'game', 'today', 'leaderboard', 'contest', 'slot' ) as $name ) {
		register_block_type( __DIR__ . "/blocks/$name", array( 'render_callback' => __NAMESPACE__ . "\\render_{$name}_block" ) );
	}
}
