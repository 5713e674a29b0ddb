const words = (list: string) => list.trim().split(/\s+/);

const CATEGORIES = words(`L Lu Ll Lt Lm Lo LC LD L1 M Mn Me Mc N Nd Nl No Z Zs Zl Zp C Cc Cf Co Cs Cn
  P Pd Ps Pe Pc Po Pi Pf S Sm Sc Sk So all ASCII`);
const POSIX = words('Alnum Alpha Blank Cntrl Digit Graph Lower Print Punct Space Upper XDigit');
const BINARY =
  words(`Alphabetic Assigned Control HexDigit Hex_Digit Ideographic JoinControl Join_Control Letter
  Lowercase Uppercase Titlecase NoncharacterCodePoint Noncharacter_Code_Point Punctuation WhiteSpace White_Space Word`);
const JAVA =
  words(`LowerCase UpperCase TitleCase Alphabetic Ideographic Digit Defined Letter LetterOrDigit Mirrored
  JavaIdentifierStart JavaIdentifierPart UnicodeIdentifierStart UnicodeIdentifierPart IdentifierIgnorable SpaceChar
  Whitespace ISOControl`);
const CASED = words(
  'Lu Ll Lt Lower Upper IsLowercase IsUppercase IsTitlecase javaLowerCase javaUpperCase javaTitleCase',
);

const property = (name: string) => `\\p{${name}}`;

/** A pattern for each class that Java 17 has, short of scripts and blocks. */
export const CLASS_PATTERNS = [
  ...[
    ...CATEGORIES,
    ...POSIX,
    ...BINARY.map((name) => `Is${name}`),
    ...JAVA.map((name) => `java${name}`),
  ].map(property),
  ...POSIX.map((name) => `(?U)${property(name)}`),
  ...CASED.map((name) => `(?i)${property(name)}`),
  ...words(String.raw`\d \s \w \h \v (?U)\d (?U)\s (?U)\w . \b. (?iu)[a-z] (?iu)[α-ω] (?i)[@-Z]`),
];
