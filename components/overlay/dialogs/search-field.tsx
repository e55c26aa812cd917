interface Props {
  label: string;
  query: string;
  onQuery(query: string): void;
}

export function SearchField({ label, query, onQuery }: Props) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={query}
      onInput={(event) => onQuery(event.currentTarget.value)}
    />
  );
}
