export interface Choice {
  value: string;
  label: string;
}

/** An attribute, in words for someone who edits a site and writes no code. */
export interface Field {
  attribute: string;
  label: string;
  help?: string;
  /** The names of the offers that it applies to. Without it, all whose element has the attribute. */
  games?: string[];
  /** The choice with the empty value stands for leaving the attribute out. */
  choices?: Choice[];
  /** What is typed in, if there are no choices. Without it, any text. */
  input?: { type: 'number' | 'date'; min?: number; max?: number };
  /** Few editors need it, so it starts folded away. */
  isAdvanced?: boolean;
}

/** `unset` says what happens without the attribute. */
export function choices(unset: string, labels: Record<string, string>): Choice[] {
  return [['', unset], ...Object.entries(labels)].map(([value, label]) => ({ value, label }));
}

export function numberFrom(min: number, max?: number): Field['input'] {
  return { type: 'number', min, max };
}
