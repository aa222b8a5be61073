import { pageWide } from '../page-wide.js';

interface TrustedTypes {
  createPolicy<Policy>(name: string, rules: Policy): Policy;
}

/** A policy of Trusted Types, made once however many copies of the shell a page has. */
export function sharedPolicy<Policy>(name: string, rules: Policy): Policy | undefined {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  return (pageWide.policies[name] ??= trustedTypes?.createPolicy(name, rules)) as
    Policy | undefined;
}
