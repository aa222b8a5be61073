<?php
/** In a network, each site has a server and a secret of its own. */

namespace Parlour;

defined( 'ABSPATH' ) || exit;

function on_every_site( callable $work ): void {
	if ( ! is_multisite() ) {
		$work();
		return;
	}
	foreach ( get_sites( array( 'fields' => 'ids', 'number' => 0 ) ) as $site ) {
		switch_to_blog( $site );
		$work();
		restore_current_blog();
	}
}
