import type { Shell } from '../../shell/shell.js';
import type { MarblesBoard } from '../element.js';
import { levelsOf, type LevelEntry, type LevelSource } from './level-source.js';
import { findProfile, firstProfiles, lightOf } from './progress.js';
import type { Light, Profiles, Solved } from './progress.js';

async function openSource(
  shell: Shell,
  element: MarblesBoard,
  file?: string,
): Promise<LevelSource> {
  const { levelset, src } = element;
  const own = file === undefined ? undefined : await shell.store.read<string>(`levelset-${file}`);
  if (!own && !levelset && !src) return (await import('./built-in-source.js')).builtInSource(shell);
  const { fileSource, urlSource } = await import('./file-source.js');
  if (own) return fileSource(shell, `file:${file}`, own);
  return levelset ? fileSource(shell, 'property', levelset) : urlSource(shell, src!);
}

/** A levelset, and how far the current profile has come in it. */
export class Campaign {
  readonly levels: LevelEntry[];

  private constructor(
    readonly source: LevelSource,
    readonly profileName: string,
    public profiles: Profiles,
  ) {
    this.levels = levelsOf(source);
  }

  /** With `hostsSet`, the player's own choice of a file does not apply. */
  static async open(shell: Shell, element: MarblesBoard, hostsSet: boolean): Promise<Campaign> {
    const profiles = (await shell.store.read<Profiles>('profiles')) ?? firstProfiles();
    const source = await openSource(shell, element, hostsSet ? undefined : profiles.file);
    return new Campaign(source, element.profile ?? profiles.current, profiles);
  }

  get solved(): Solved {
    return findProfile(this.profiles, this.profileName)?.sets[this.source.id] ?? {};
  }

  light(entry: LevelEntry): Light {
    return lightOf(entry, this.levels, this.solved);
  }

  /** The next level that is open and unsolved, going round from `level`. */
  nextOpen(level = 0): number | undefined {
    const open = this.levels.filter((entry) => this.light(entry) === 'open');
    return (open.find((entry) => entry.level > level) ?? open[0])?.level;
  }
}
