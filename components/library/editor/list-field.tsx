import { useState } from 'preact/hooks';
import { TextField } from '../../ui/field';
import { splitList } from '../words';

interface ListFieldProps {
  label: string;
  hint: string;
  placeholder?: string;
  value: string[];
  onChange: (value: string[]) => void;
}

/** Keeps the typed text, so that a comma does not vanish before the next word arrives. */
export function ListField({ value, onChange, ...field }: ListFieldProps) {
  const [text, setText] = useState(value.join(', '));
  const change = (typed: string) => {
    setText(typed);
    onChange(splitList(typed));
  };
  return <TextField {...field} value={text} onChange={change} />;
}
