/**
 * The type of a parameter that takes `Value` if `Fits` is true, and otherwise shows `Message` in the compiler's error.
 * Inside a generic function, where `Fits` isn't known yet, it takes the value. That is the job of `any` here: the
 * compiler leaves a branch of that type out when it asks what an open condition may give.
 */
// biome-ignore lint/suspicious/noExplicitAny: see above
export type Accepted<Value, Fits, Message> = [Fits extends true ? never : any] extends [never]
  ? Value
  : Message;
