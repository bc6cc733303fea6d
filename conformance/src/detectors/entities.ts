// Model-labelled cases for the entities on request. «» marks what a mask must replace, exactly.
// The ids are counting digits or test ranges with a valid check, and the streets are made up.

export const ENTITY_CASES = {
  street_address: [
    "Send it to «12 Example Street» by Friday.",
    "«4500 N. Sample Ave, Apt 4B, Exampleton, IL 62701-1234», then «350 5th Avenue NW».",
    "«Flat 2, 10a Example Road, Sampleton, London ZZ1 1ZZ» and «7 Sample Close».",
    "To:\n«12 EXAMPLE DR\nSAMPLETON NY 10001»\nThanks",
    "«PO Box 123», «1200 County Road 12», «12 Kingsway, Sampleton ZZ9 9ZZ»",
    // The commonest types of street need nothing beside them.
    ..."Road Avenue Lane Drive Court Place Way Boulevard Circle Terrace Crescent Close Square"
      .split(" ")
      .map((type) => `It was «5 Example ${type}», I think.`),
    "i live at «12 example street» now",
    "it was «12 example st», or «Musterstr.5»",
    "«12 Example Springs, Sampleton, New York 10001» or «12 Example Way, Sampleton, ID 83702»",
    "We meet at «3 Example Hill» today",
    "Sie wohnt in der «Musterstraße 12a, 12345 Musterstadt», nicht «Berliner Allee 3» oder «Am Markt 1, 12345 Musterstadt».",
    "«Voorbeeldstraat 1, 1234 AB Voorbeeld» en «Exempelgatan 5»",
    "Au «12 bis, rue de l'Exemple, 75000 Paris» ou «3 place du Marché».",
    "En «Calle del Ejemplo, 42», in «Via Esempio 10, 00100 Roma», na «Rua do Exemplo, 100».",
    '{"addressLine1": "«12 Kingsway»", "street": "«Am Markt 3»", "title": "12 Angry Geese"}',
    "id,address,seats\n1,«12 Kingsway»,4\n2,«9 Example Loop»,2",
  ],
  date_of_birth: [
    "DOB: «03/04/1990», seen 03/04/2024",
    "Date of birth (DD/MM/YYYY): «3.4.90»",
    "She was born on «March 3rd, 1990», and he was born in Paris on the «3rd of March 1990».",
    "The date of birth of the patient is «3 Mar 1990».",
    '{"birthDate": "«1990-03-04»T00:00:00Z", "created": "2024-01-02", "patient_dob": «19900304»}',
    '<DateOfBirth format="iso">«1990-03-04»</DateOfBirth><Joined>2020-01-02</Joined>',
    "enrol --dob «04-MAR-1990» --from 2024-01-02",
    "geboren am «4. März 1990», née le «1er août 1990», fecha de nacimiento: «4 de marzo de 1990»",
    "| Field | Value |\n|---|---|\n| Birthday | «1990-03-04» |\n| Joined | 2020-01-02 |",
    "<dt>Date of birth</dt>\n<dd>«4 March 1990»</dd>",
    "joined,dob\n2020-01-02,«1990-03-04»\n2021-01-02,«1991-03-04»",
    '{"body": "{\\"dob\\": \\"«1990-03-04»\\"}"}',
    "\x1b[1mdob\x1b[0m=«1990-03-04»",
  ],
  passport: [
    "My passport number is «123456789».",
    "Passport (no. «X1234567»), Reisepassnummer: «C01X00T47»",
    '{"passport": {"country": "FR", "number": "«12AB34567»"}, "booking": "X1234567"}',
    '{"type": "passport", "number": "«ab123456»"}',
    '{"passport_numbers": ["«X1234567»", "«X7654321»"]}',
  ],
  us_routing_number: ["Routing #: «012345672»", '{"aba": «012345672»}', "ABA/RTN «0123-4567-2»"],
  uk_nino: [
    "It is «AB 12 34 56 C», or «AB123456C».",
    "National Insurance number: «QQ 12 34 56 C»",
    "ni_number=«ab123456c»",
  ],
  uk_nhs: [
    "Patient «999 000 0018» is here",
    "NHS number, if you need it, is «9990000018».",
    "NHS numbers «999-000-0018», «9990000026» and «9990000034»",
    '{"system": "https://fhir.nhs.uk/Id/nhs-number", "value": "«9990000018»"}',
    "NHS no. «９９９０００００１８»",
  ],
  ca_sin: [
    "Your SIN, «123 456 782», is on file",
    "Social Insurance Number (SIN) «123-456-782»",
    '{"employeeSIN": "«123456782»"}',
  ],
  in_aadhaar: [
    "It is «2345 6789 0124».",
    "Aadhaar card no: «234567890124»",
    '{"national_id": "«2345-6789-0124»"}',
  ],
  in_pan: ["It is «AAAPZ1234C».", "PAN card: «abcde1234f»"],
  br_cpf: ["É «123.456.789-09».", '{"customer_id": "«123.456.789-09»"}', "GET /cpf/«12345678909» 200"],
  es_dni: ["Son «12345678Z», «12.345.678-Z» y «X1234567L».", "D.N.I. «12345678 z», NIE: «X-1234567-L»"],
  it_fiscal_code: [
    "È «AAABBB80A01Z999W», o «AAA BBB 80A01 Z999W», o «AAABBB80A01Z99VL».",
    "fiscal_code: «aaabbb80a01z999w»",
  ],
  fr_nir: [
    "C'est «1 80 01 99 123 456 91» ou «2 80 01 2A 123 456 67».",
    "Numéro de sécurité sociale : «180019912345691»",
  ],
  de_tax_id: [
    "Sie lautet «11 234 567 890».",
    "Steuer-ID: «11234567890», Steueridentifikationsnummer «11234567890»",
  ],
  au_tfn: ["My tax file number is «123 456 782».", "TFN=«12345677»"],
  au_medicare: ["It is «2123 45670 1».", "Medicare number «21234567011»"],
};

/** Text in which no entity on request may be found. */
export const NOT_ENTITIES = [
  // Valid checks, but nothing says what they are.
  "Rows 012345672, 9990000018, 123456782, 234567890124, 12345678909, 180019912345691, 11234567890 and 2123456701",
  "It sold 123 456 782 copies for 11 234 567 890 EUR, or 11 234 567 890,50.",
  // Labelled, but the check fails.
  "routing 012345673, NHS 999 000 0019, SIN 123 456 783, Aadhaar 2345 6789 0125, CPF 123.456.789-08",
  "DNI 12345678A, CF AAABBB80A01Z999X, NIR 1 80 01 99 123 456 92, Steuer-ID 11234567891",
  "TFN 123 456 783, Medicare 2123 45671 1, CPF 111.111.111-11, SIN 000 000 000",
  // Named as something else.
  '{"order_id": "123.456.789-09", "sku": "AB123456C", "id": "12345678Z", "part": "AAAPZ1234C"}',
  "tracking_number,qty\n2345 6789 0124,1",
  "Meeting ID: 999 000 0018. Call 999 000 0018.",
  "INV-12345678Z, /files/AB123456C, BG123456C, AAAXZ1234C, heap 10000011K",
  "1111 2345 6789 0124 and 2345 6789 0124 5",
  // The label is another word, or another value's.
  "basin 123456782, sin(123456782), routing_id: 012345672",
  '{"dob": null, "date": "2024-01-02", "dob_verified_at": "2024-01-02", "passport_expiry": "20300102"}',
  '{"summary": "Birthday", "date": "2026-03-04"}',
  "name,dob\n2024-01-02,unknown",
  "Modify: 2024-01-02 10:00:00\n Birth: 2024-01-02 10:00:00",
  "The passport expires 20300102. Passport status: PENDING. passport@0.7.0",
  "<dob></dob>2024-01-02",
  // Streets without a house, and numbers before other capitals.
  "Walk down Example Street for 10 minutes, then take the 2 lane road.",
  "After the 2008 Wall Street crash, the 2024 Supreme Court heard 3 Broadway shows.",
  "1 USB Flash Drive, 2 TB Hard Drive, 3 Route Tables, 5 Tips For The Road, 10 AM CT",
  "4 Wall Street analysts saw 3 busy street markets, and 20 crossed the street.",
  "200 Status OK 48213; 1 Test Run ID 48213; 2 Desk Lamps, Black, Order 48213",
  "Via Slack 3 people replied. We address 3 Major Issues. Speicherplatz 20 GB",
  '{"ip_address": "Ethernet 2", "address": "0x7ffe12", "title": "12 Angry Geese"}',
];
