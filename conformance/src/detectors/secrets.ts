// Model-labelled cases. «» marks what a mask must replace, exactly. Keys are built here, so that none is in the source.

const [LOWER, UPPER, DIGITS] = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"];
const [BASE62, HEX] = [LOWER + UPPER + DIGITS, `${DIGITS}abcdef`];

let seed = 7;

function random(length: number, alphabet = BASE62): string {
  return Array.from({ length }, () => {
    seed = (seed * 48271) % 0x7fffffff;
    return alphabet[seed % alphabet.length];
  }).join("");
}

const urlSafe = (length: number) => `${random(length - 8)}-_${random(6)}`;
const jwt = (payload = 60) => `eyJ${random(33)}.eyJ${urlSafe(payload)}.${urlSafe(43)}`;
const armour = (edge: string, label: string) => `-----${edge} ${label}-----`;
const pem = (label: string, ...lines: string[]) => [armour("BEGIN", label), ...lines, armour("END", label)];
const body = () => [random(64), `${random(62)}+/`, `${random(6)}==`];
const inProse = (...keys: string[]) => keys.map((key) => `Use «${key}», please.`);

export const SECRET_CASES = {
  private_key: [
    ...["PRIVATE KEY", "RSA PRIVATE KEY", "OPENSSH PRIVATE KEY", "ENCRYPTED PRIVATE KEY"].map(
      (label) => `Here:\n«${pem(label, ...body()).join("\n")}»\nDone.`,
    ),
    `«${pem("EC PRIVATE KEY", "Proc-Type: 4,ENCRYPTED", `DEK-Info: AES-128-CBC,${random(32, HEX)}`, "", ...body()).join("\r\n")}»`,
    `«${pem("PGP PRIVATE KEY BLOCK", "Version: 2", "", ...body(), "=AbCd").join("\n")}»`,
    `{"pem": "«${pem("PRIVATE KEY", ...body()).join("\\n")}»\\n"}`,
    `«${armour("BEGIN", "RSA PRIVATE KEY")}\n${random(64)}» and so on`,
  ],
  aws_access_key_id: inProse(...["AKIA", "ASIA"].map((prefix) => prefix + random(16, UPPER + DIGITS))),
  aws_bedrock_key: inProse(`ABSK${random(110)}==`),
  github_token: inProse(`ghp_${random(36)}`, `github_pat_${random(22)}_${random(59)}`, `ghs_123456_${jwt()}`),
  gitlab_token: inProse(`glpat-${urlSafe(20)}`, `glrt-${urlSafe(30)}.01.${random(9, HEX)}`),
  slack_token: inProse(
    `xoxb-${random(12, DIGITS)}-${random(24)}`,
    `xapp-1-${random(11, UPPER)}-${random(64, HEX)}`,
  ),
  slack_webhook: [
    `https://«hooks.slack.com/services/T${random(9, UPPER)}/B${random(9, UPPER)}/${random(24)}»`,
  ],
  google_api_key: [`?key=«AIza${urlSafe(35)}»&q=1`, `密钥«AIza${urlSafe(35)}»是`],
  google_oauth_secret: inProse(`GOCSPX-${urlSafe(28)}`, `ya29.${urlSafe(120)}`),
  azure_key: inProse(`${random(3)}8Q~${urlSafe(34)}`, `${random(76)}+ASt${random(6)}==`),
  anthropic_api_key: inProse(`sk-ant-api03-${urlSafe(93)}AA`, `sk-ant-admin01-${urlSafe(93)}AA`),
  openai_api_key: [
    ...inProse(`sk-${random(48)}`, `sk-proj-${urlSafe(156)}`),
    `"a\\n«sk-\u200b${random(48)}»"`,
  ],
  stripe_key: inProse(`sk_live_${random(24)}`, `rk_test_${random(99)}`, `whsec_${random(32)}`),
  npm_token: inProse(`npm_${random(36)}`),
  pypi_token: inProse(`pypi-AgEIcHlwaS5vcmc${urlSafe(90)}`),
  huggingface_token: inProse(`hf_${random(34, LOWER + UPPER)}`),
  digitalocean_token: inProse(`dop_v1_${random(64, HEX)}`),
  databricks_token: inProse(`dapi${random(32, HEX)}`),
  docker_token: inProse(`dckr_pat_${urlSafe(27)}`),
  groq_api_key: inProse(`gsk_${random(52)}`),
  xai_api_key: inProse(`xai-${random(80)}`),
  langsmith_api_key: inProse(`lsv2_pt_${random(32, HEX)}_${random(10, HEX)}`),
  sendgrid_api_key: inProse(`SG.${urlSafe(22)}.${urlSafe(43)}`),
  shopify_token: inProse(`shpat_${random(32, HEX)}`),
  linear_api_key: inProse(`lin_api_${random(40)}`),
  onepassword_token: inProse(`ops_eyJ${random(200)}`),
  vault_token: inProse(`hvs.${urlSafe(90)}`),
  jwt: [...inProse(jwt(), jwt(9000)), `It is «${jwt()}».`],
  bearer_token: [`-H "Authorization: Bearer «${urlSafe(40)}»"`, `Authorization: Basic «${random(22)}==»`],
  url_password: [
    `postgres://app:«${random(12)}»@db:5432/shop`,
    `redis://:«${random(4)}@#${random(4)}»@10.0.0.5`,
  ],
  generic_secret: [
    `«api_key = "${random(24)}"» ok`,
    `DB_«PASSWORD=${random(8)}!$%${random(8)}»\nNEXT=1`,
    `{"password": "«${random(10)}#${random(90)}»", "user": "app"}`,
    `"{\\"client_secret\\": \\"«${random(20)}»\\"}"`,
    `aws_secret_«access_key = ${random(20)}/${random(19)}»`,
    `(«token: ${random(32, HEX)}»).`,
    `?«access_token=${random(20)}»&page=2`,
    `«password: '${["correct", "horse", "battery", "staple"].join("-")}'»`,
  ],
};

/** Text in which no secret may be found. */
export const NOT_SECRETS = [
  'api_key = "YOUR_API_KEY_GOES_HERE", token: <insert-your-token-here>, secret=xxxxxxxxxxxxxxxxxxxx',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text under test
  "apiKey: process.env.OPENAI_API_KEY!, password: ${DATABASE_PASSWORD}, secret: {{ secrets.DEPLOY_KEY }}",
  "token = tokenizer.convert_ids_to_tokens(ids); password = request.form['password']",
  "secret: CancellationTokenSource, token = next_token_logits_2, private_key = /etc/ssl/private/server.pem",
  `const stripe = Stripe("pk_live_${random(24)}"); api_key = "pk_test_${random(24)}"`,
  "Authorization: Bearer YOUR_ACCESS_TOKEN_HERE, as the bearer responsibilities require",
  "postgres://user:password@localhost/db, https://example.com:8080/a@b and amqp://app:$RABBIT_PASS@queue",
  "pip install sk-learn-pipeline-helper-tools; npm_config_registry_cache_directory",
  `${armour("BEGIN", "PUBLIC KEY")}\n${random(64)}\n${armour("BEGIN", "CERTIFICATE")}`,
  `commit ${random(40, HEX)}, sha512-${random(86)}==, 550e8400-e29b-41d4-a716-446655440000`,
  "The secret: internationalization.",
];
