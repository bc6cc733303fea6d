import { atLeast, type Detector } from "../detector.ts";
import { isNamed } from "../labels/topics.ts";
import { matchesAt } from "../matches-at.ts";
import { DIGITS, digitsOf, isArithmetic, isInList, NUMBER_ENVELOPE } from "./numbers.ts";

/** The Social Security Administration issues no number with a group of zeros. Area 9xx is kept, for ITINs. */
const NEVER_ISSUED = /^000|^...\D?00|0000$/;

/** A field named `order` may hold whatever someone typed, where `order_id` and "order number" hold a code. */
const AFTER_ORDER = /(?<=order[\\"'\s:=>]{1,8})/iy;

/** With hyphens, or spaces, it stands on its own, unless it is named as a code. Other spellings need a word such as "SSN" before them. */
export const ssn: Detector = {
  clue: DIGITS,
  fits: atLeast(9),
  pattern: /(?<!\d|\d[.-])\d{3}([ .-]?| - )\d\d\1\d{4}(?![A-Za-z\d]|[.-]\d)/g,
  read([number, separator], start, text, labels) {
    const end = start + number.length;
    const label = labels.of(start);
    const finding = { kind: "ssn", start, end };
    if (label?.topic === "ssn") return finding;
    if (NEVER_ISSUED.test(number) || /[A-Za-z]/.test(text.charAt(start - 1))) return undefined;
    if ((isNamed(label, "code") && !matchesAt(AFTER_ORDER, text, start)) || isArithmetic(text, start, end))
      return undefined;
    const standsAlone = separator === " " && !label?.isDirect && !isInList(text, start, end);
    return separator === "-" || standsAlone ? finding : undefined;
  },
  envelope: NUMBER_ENVELOPE,
  canonical: digitsOf,
};
