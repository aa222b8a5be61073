<?php
/** Turns a block’s colours, font, corners and height into the properties that the elements take. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

/** A preset follows the theme, and its value at the time stands in once the theme has it no more. */
function css_colour( $colour ): string {
	$value = (string) ( $colour['value'] ?? '' );
	if ( ! preg_match( '/^[-#\w\s(),.%\/]+$/', $value ) || preg_match( '/url|image/i', $value ) ) {
		return '';
	}
	return isset( $colour['slug'] ) ? 'var(--wp--preset--color--' . _wp_to_kebab_case( $colour['slug'] ) . ",$value)" : $value;
}

function css_pixels( $number ): string {
	return is_numeric( $number ) ? absint( $number ) . 'px' : '';
}

function properties_of( array $block ): array {
	$looks = (array) ( $block['looks'] ?? array() );
	$font  = _wp_to_kebab_case( $block['fontFamily'] ?? '' );
	return array_filter(
		array(
			'--parlour-surface' => css_colour( $looks['surface'] ?? null ),
			'--parlour-text'    => css_colour( $looks['text'] ?? null ),
			'--parlour-accent'  => css_colour( $looks['accent'] ?? null ),
			'--parlour-font'    => $font ? "var(--wp--preset--font-family--$font)" : '',
			'--parlour-radius'  => css_pixels( $looks['radius'] ?? null ),
			'--parlour-height'  => css_pixels( $looks['height'] ?? null ),
		)
	);
}

/** It holds a game's place before any script runs. A games page is as high as its content. */
function style_of( string $tag, array $properties ): string {
	$place      = GAMES_PAGE === $tag ? array() : array( 'height' => 'var(--parlour-height,clamp(260px,100svh,640px))' );
	$properties = array( 'display' => 'block' ) + $place + $properties;
	return implode( ';', array_map( fn( $name, $value ) => "$name:$value", array_keys( $properties ), $properties ) );
}
