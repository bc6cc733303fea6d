/** Most checks are synchronous, and waiting a turn at each layer would cost more than they do. */
export type Eventual<T> = T | Promise<T>;

export function andThen<T, Next>(value: Eventual<T>, next: (value: T) => Eventual<Next>): Eventual<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}
