// How street addresses are written. The pieces serve as envelopes too, so they have no lookarounds.

const list = (words: string) => words.trim().split(/\s+/);
const anyOf = (words: string[]) => `(?:${words.join("|").replaceAll(".", "\\.")})`;
const inCapitalsToo = (words: string) => anyOf(list(`${words} ${words.toUpperCase()}`));
const inLowerCaseToo = (words: string) => anyOf(list(`${words} ${words.toLowerCase()}`));

const CAPITAL = "A-ZÀ-ÖØ-ÞČŁŚŠŻŽ";
export const LETTER = "A-Za-zÀ-ÖØ-öø-ž";
/** The bound on a word's length. Envelopes leave it out, which keeps their automaton small. */
export const WORD_LENGTH = "{0,28}";
const REST = `(?:['’-]?[${LETTER}])${WORD_LENGTH}`;
const WORD = `[${CAPITAL}]${REST}`;

const HOUSE = String.raw`\d{1,5}[A-Za-z]?(?:[/-]\d{1,4}[A-Za-z]?| 1/2)?`;
const SHORT_HOUSE = String.raw`\d{1,4}(?:[A-Za-z]| bis| ter)?(?:[/-]\d{1,3}[A-Za-z]?)?`;

/** English types of street, from those that mean little else to those that mostly do. */
export const PLAIN_TYPES =
  "Street Avenue Road Boulevard Lane Terrace Crescent Parkway Highway Mews St Ave Rd Blvd Ln Pkwy Hwy";
export const COMMON_TYPES = `Drive Court Place Way Close Square Circle Trail Plaza Gardens Grove Alley Parade Quay Wharf Turnpike
  Broadway Dr Ct Pl Sq Cir Ter Trl Cres`;
const RARE_TYPES =
  "Park Hill Walk Row Loop Run View Green Point Rise Gate Path Pike Ridge Heights Crossing Cove Yard";
const TYPES = `${PLAIN_TYPES} ${COMMON_TYPES} ${RARE_TYPES}`;

const NAME = String.raw`(?:[NSEW]\.|(?:St|Mt|Dr|Jr)\.|[A-Z]\.|${WORD}|\d{1,3}(?:st|nd|rd|th|ST|ND|RD|TH))`;
const COMPASS = String.raw`(?:\.? (?:[NS][EW]|[NSEW]|North|South|East|West))?`;
const UNIT_WORD = inCapitalsToo("Apartment Apt Suite Ste Unit Flat Floor Fl Room Rm Building Bldg");
const UNIT_NUMBER = String.raw`(?:\d{1,5}(?:-?[A-Za-z])?|[A-Z]\d{0,4})`;
const UNIT = String.raw`(?:(?:${UNIT_WORD}|apt|suite|unit|flat)\.? #?|# ?)${UNIT_NUMBER}`;

const STATES = `AL AK AZ AR CA CO CT DE DC FL GA HI IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR
  PA PR RI SC SD TN TX UT VT VA WA WV WI WY`;
/** Idaho's code is among the names, which need commas around the town: "Run ID 12345" is no address. */
const STATE_NAMES = `ID Alabama Alaska Arizona Arkansas California Carolina Colorado Connecticut Dakota Delaware Florida Georgia
  Hampshire Hawaii Idaho Illinois Indiana Iowa Island Jersey Kansas Kentucky Louisiana Maine Maryland Massachusetts Mexico
  Michigan Minnesota Mississippi Missouri Montana Nebraska Nevada Ohio Oklahoma Oregon Pennsylvania Tennessee Texas Utah
  Vermont Virginia Washington Wisconsin Wyoming York`;
const TOWN = String.raw`(?:(?:St|Ft|Mt)\. )?${WORD}(?:(?: upon| on)? ${WORD}){0,2}`;
/** A bare comma is left out, so that a mask stays inside its cell of a CSV file. */
const NEXT_LINE = String.raw`(?:, |,?\r?\n)`;
const ZIP = String.raw`\d{5}(?:-\d{4})?`;
/** A town and a postcode, as in the US, the UK and Canada. */
const TOWN_AND_POSTCODE =
  String.raw`\.?(?:${NEXT_LINE}| )(?:${TOWN}(?:${NEXT_LINE}| )){0,2}` +
  String.raw`(?:${anyOf(list(STATES))},? ${ZIP}|[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)`;
const TOWN_AND_STATE = String.raw`\.?${NEXT_LINE}${TOWN}, (?:(?:New|North|South|West|Rhode) )?${anyOf(list(STATE_NAMES))} ${ZIP}`;
/** A postcode and a town, as on the continent. Four digits after a space alone are more often a year. */
const POSTCODE_AND_TOWN = String.raw`(?:,? (?:[A-Z]-)?(?:\d{5}(?:-\d{3})?|\d{4} ?[A-Z]{2}|\d{3} \d\d|\d\d-\d{3}|\d{4}-\d{3})|, (?:CH-|[A-Z]-)?\d{4}) ${WORD}`;

const english = (street: string) =>
  String.raw`(?:${UNIT},? )?${street}(?:\.?,? ${UNIT})?(?<postcode>${TOWN_AND_POSTCODE}|${TOWN_AND_STATE})?`;
const continental = (street: string) => `(?:${street})(?<postcode>${POSTCODE_AND_TOWN})?`;

const PARTICLE = `(?:${anyOf(list("de du des la le les del los las di dei degli della delle da do dos das van der den"))} |[dl]['’]|dell['’])`;
const ROMANCE_NAME = String.raw`${PARTICLE}{0,2}(?:\d\d? (?:de )?)?${WORD}(?: ${PARTICLE}{0,2}${WORD}){0,3}`;
const FRENCH_TYPE = inLowerCaseToo(
  "Rue Avenue Av. Boulevard Bd Bd. Place Allée Impasse Chemin Quai Route Cours",
);
const LEADING_TYPE = `(?:${anyOf(
  list(`Calle calle Avenida avenida Avda. Av. Paseo Plaza Camino Carrera Carrer Rambla Via Viale viale Piazza piazza Piazzale
    Corso Vicolo Largo Rua rua Praça Travessa Alameda Estrada Rue Avenue Boulevard Chemin Quai Chaussée Ulica ul. Aleja`),
)} |C/ ?)`;

/** Endings that make a word the name of a street, in German, Dutch and the Nordic languages. */
const ENDING = anyOf(
  list(`straße strasse str. gasse weg allee platz damm ufer chaussee straat laan gracht plein kade singel dreef gatan vägen
    gata veien vegen vej gade katu intie`),
);
const GERMAN_TYPE = anyOf(list("Straße Strasse Landstraße Str. Gasse Weg Allee Platz Damm Ufer Chaussee"));
const ADJECTIVE = anyOf(list("Alte Alter Neue Neuer Große Kleine Lange Obere Untere Oude Nieuwe Van"));
/** Where the street leads, as in "Berliner Straße". */
const OF_A_TOWN = `${WORD}er`;

/** In the order in which they are tried. Each may have the groups `name`, `type` and `postcode`. */
export const FORMS = {
  /** 12 County Road 9 */
  numberedRoad: english(String.raw`${HOUSE} (?:State |County |US )?(?:Highway|Hwy|Route|Road) \d{1,4}`),
  /** 12 Example Street */
  english: english(`${HOUSE},? (?<name>${NAME}(?: ${NAME}){0,3}) (?<type>${inCapitalsToo(TYPES)})${COMPASS}`),
  /** 12 Broadway, 12 Avenue of the Example, PO Box 12 */
  otherEnglish: english(
    String.raw`(?:${HOUSE} (?:(?:[NSEW]\.? )?Broadway|Avenue of the ${WORD})` +
      String.raw`|(?:P\.? ?O\.?|Post Office) (?:Box|BOX|box) \d{1,6})`,
  ),
  /** 12 rue de l'Exemple */
  french: continental(`${SHORT_HOUSE},? (?<type>${FRENCH_TYPE}) (?<name>${ROMANCE_NAME})`),
  /** Calle del Ejemplo, 12 */
  typeFirst: continental(
    `(?<type>${LEADING_TYPE})(?<name>${ROMANCE_NAME}),? (?:[Nn](?:[º°]|o?\\.) ?)?${SHORT_HOUSE}`,
  ),
  /** Musterstraße 12 */
  germanic: continental(
    `(?:(?:${ADJECTIVE} )?${WORD}(?:${ENDING}|-${GERMAN_TYPE})|(?:${ADJECTIVE}|${OF_A_TOWN}) ${GERMAN_TYPE}|Postfach|Postbus) ${SHORT_HOUSE}|${WORD}str\\.${SHORT_HOUSE}`,
  ),
  /** 12 example street */
  lowerCase: english(
    `${HOUSE} (?<name>(?:[${LETTER}\\d]${REST} ){1,3})(?<type>${anyOf(list(`${PLAIN_TYPES} ${COMMON_TYPES}`.toLowerCase()))})`,
  ),
  /** 12 Kingsway */
  numberFirst: english(`${HOUSE},? (?<name>${NAME}(?: ${NAME}){0,3})`),
  /** Am Markt 12 */
  numberLast: continental(`(?<name>${WORD}(?: ${PARTICLE}?${WORD}){0,2}),? ${SHORT_HOUSE}`),
};
