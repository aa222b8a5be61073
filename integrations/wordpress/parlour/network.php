<?php
/** In a network, each site has a server and a secret of its own. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function on_site( int $site, callable $work ) {
	switch_to_blog( $site );
	$result = $work();
	restore_current_blog();
	return $result;
}

function on_main_site( callable $work ) {
	return is_multisite() ? on_site( get_main_site_id(), $work ) : $work();
}

function on_every_site( callable $work ): array {
	if ( ! is_multisite() ) {
		return array( $work() );
	}
	return array_map( fn( $site ) => on_site( $site, $work ), get_sites( array( 'fields' => 'ids', 'number' => 0 ) ) );
}
