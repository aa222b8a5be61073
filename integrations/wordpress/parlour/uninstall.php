<?php
/** Forgets the server and its secret. The issuer stays: it is no secret, and after a new installation it leads users back to their accounts. */

namespace Parlour;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/accounts.php';
require_once __DIR__ . '/deleted-users.php';
require_once __DIR__ . '/network.php';

function forget_settings(): void {
	delete_option( 'parlour_server' );
	delete_option( 'parlour_secret' );
	stop_erasing();
}

settle_issuer();
on_every_site( __NAMESPACE__ . '\forget_settings' );
