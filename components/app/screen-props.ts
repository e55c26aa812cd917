export interface ScreenProps {
  /** What follows `?` in the hash. */
  params: URLSearchParams;
}
