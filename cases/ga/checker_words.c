#include "checker_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Word lists: a blank before and after each word, or a * after a stem. The "t" is that of n't. */
#define NEGATIONS " no not t never unable cannot cant couldnt didnt wasnt without fail* "
#define DENIALS " no not false fail* "
#define GOALS " solved solve solving solution* success* succeed* answer "
#define FAULTS " conflict* error* duplicate* clash* mistake* collision* "
#define HEDGES " best closest nearest near nearly almost partial* attempt* approx* be to if "
#define FAILURES " unsolv* unsuccess* fail* gave giving sorry incomplete "
#define LIMITS " max* limit* "
#define REACHED " met reach* exceed* hit exhaust* "
#define FITNESS " fit* score cost "
#define GENERATION " gen generation iteration round step cycle epoch "
#define GENERATIONS " gens generations iterations rounds steps cycles epochs "
#define FILLERS " is was of s the level value score count number run used taken needed took could "

enum {
    LONGEST_SENTENCE = 20 /* in words */
};

/* A word or a number. At the end of the text its length is 0. */
typedef struct {
    const char *start;
    size_t length;
    bool opens_clause;
    bool opens_line;
    bool is_stated; /* it follows a colon or an equals sign */
} Token;

static bool is_word_byte(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

static size_t number_length(const char *text) {
    size_t length = strspn(text, "0123456789");
    if (length > 0 && text[length] == '.' && isdigit((unsigned char)text[length + 1])) {
        length += 1 + strspn(text + length + 1, "0123456789");
    }
    return length;
}

static Token next(Token previous) {
    Token token = {.start = previous.start + previous.length};
    for (; *token.start && !is_word_byte(*token.start) && !isdigit((unsigned char)*token.start);
         token.start++) {
        token.opens_clause |= strchr("\n.,;!", *token.start) != NULL;
        token.opens_line |= *token.start == '\n';
        token.is_stated |= *token.start == ':' || *token.start == '=';
    }
    token.length = strncmp(token.start, "0x", 2) == 0 ? strspn(token.start, "0123456789abcdefx")
                                                      : number_length(token.start);
    if (token.length == 0) {
        while (is_word_byte(token.start[token.length])) {
            token.length++;
        }
    }
    return token;
}

static Token first(const char *text) {
    Token token = next((Token){.start = text});
    token.opens_clause = token.opens_line = true;
    return token;
}

/* The token's value, or -1 for a word or an address. */
static double number(Token token) {
    char digits[32] = {0};
    memcpy(digits, token.start, token.length < sizeof digits ? token.length : sizeof digits - 1);
    return isdigit((unsigned char)digits[0]) && digits[1] != 'x' ? strtod(digits, NULL) : -1;
}

static bool is_in(Token token, const char *list) {
    for (const char *word = list + 1; *word; word = strchr(word, ' ') + 1) {
        size_t length = strcspn(word, " *");
        bool fits = word[length] == '*' ? token.length >= length : token.length == length;
        if (fits && memcmp(token.start, word, length) == 0) {
            return true;
        }
    }
    return false;
}

/* What follows a label, past the few small words of "fitness value is 58". */
static Token value_after(Token label) {
    Token token = next(label);
    for (int skipped = 0; skipped < 4 && is_in(token, FILLERS); skipped++) {
        token = next(token);
    }
    return token;
}

/* The number that a sentence gives as the fitness, however far from the label: the first that is
 * stated outright ("... after 30 generations is 58"), or else the first that counts no generations.
 */
static Token fitness_after(Token label) {
    Token found = value_after(label);
    Token previous = label;
    bool settled = number(found) >= 0;
    for (int i = 0; i < LONGEST_SENTENCE && !settled; i++) {
        Token token = next(previous);
        if (token.opens_clause && !token.is_stated) {
            break;
        }
        settled = number(token) >= 0 && (token.is_stated || is_in(previous, " is was "));
        bool counts = is_in(previous, GENERATION) || is_in(next(token), GENERATIONS);
        if (settled || (number(token) >= 0 && !counts && number(found) < 0)) {
            found = token;
        }
        previous = token;
    }
    return found;
}

/* "No" in "no conflicts" does not deny anything that matters here. */
static bool is_negation(Token token, const char *list) {
    return is_in(token, list) && !is_in(next(token), FAULTS);
}

/* What has been seen so far in one clause. */
typedef struct {
    bool negated, hedged, found, limit, reached;
} Clause;

/* "Solved: 0" is a printed bool. */
static void note_goal(Token goal, const Clause *clause, Claims *claims) {
    Token after = value_after(goal);
    bool is_false = is_in(goal, " solved success ") && after.is_stated && number(after) == 0;
    if (clause->negated || is_false || (!after.opens_clause && is_negation(after, DENIALS))) {
        claims->unsolved = true;
    } else if (!clause->hedged) {
        /* A bare "Solution:" is only a heading. */
        bool found = clause->found || (!after.opens_clause && is_in(after, " found "));
        claims->solved |= found || is_in(goal, " solved success* succeed* ");
    }
}

static void note_token(Token token, Clause *clause, Claims *claims) {
    if (is_in(token, GOALS)) {
        note_goal(token, clause, claims);
    }
    if (is_in(token, FITNESS)) {
        double value = number(fitness_after(token));
        claims->zero_fitness |= value == 0;
        claims->some_fitness |= value > 0;
    }
    clause->negated |= is_negation(token, NEGATIONS);
    clause->hedged |= is_in(token, HEDGES);
    clause->found |= is_in(token, " found ");
    clause->limit |= is_in(token, LIMITS);
    clause->reached |= is_in(token, REACHED);
    claims->unsolved |= is_in(token, FAILURES) || (clause->limit && clause->reached);
}

Claims words_claims(const char *text) {
    Claims claims = {0};
    Clause clause = {0};
    for (Token token = first(text); token.length; token = next(token)) {
        clause = token.opens_clause ? (Clause){0} : clause;
        note_token(token, &clause, &claims);
    }
    return claims;
}

bool words_have_number(const char *text, double least, double most) {
    for (Token token = first(text); token.length; token = next(token)) {
        if (number(token) >= least && number(token) <= most) {
            return true;
        }
    }
    return false;
}

/* The number of "generation 12", or -1. */
static double labelled_count(Token label) {
    if (!is_in(label, GENERATION) && !is_in(label, GENERATIONS)) {
        return -1;
    }
    Token value = value_after(label);
    return value.opens_clause ? -1 : number(value);
}

/* The number of "12 generations", or -1. */
static double count_with_unit(Token value) {
    Token unit = next(value);
    return is_in(unit, GENERATIONS) && !unit.opens_clause ? number(value) : -1;
}

double words_generations(const char *text) {
    double least = -1;
    const char *fitness_value = NULL;
    bool fitness_due = false; /* as in "best fitness after max generations: 58" */
    for (Token token = first(text); token.length; token = next(token)) {
        if (is_in(token, FITNESS)) {
            fitness_value = value_after(token).start;
            fitness_due = true;
        }
        double count = fitness_due ? -1 : labelled_count(token);
        if (number(token) >= 0) {
            count = token.start == fitness_value ? -1 : count_with_unit(token);
            fitness_due = false;
        }
        least = count >= 0 && (least < 0 || count < least) ? count : least;
    }
    return least;
}

bool words_give_count(const char *text, double most) {
    double count = words_generations(text);
    return (count >= 0 && count <= most) || words_have_number(text, 1, most);
}

bool words_tell_apart(const char *solved, const char *unsolved) {
    Token left = first(solved);
    Token right = first(unsolved);
    while (left.length || right.length) {
        bool left_number = number(left) >= 0;
        bool right_number = number(right) >= 0;
        if (left_number || right_number) {
            if (number(left) == 0 && number(right) > 0) {
                return true;
            }
        } else if (left.length != right.length ||
                   memcmp(left.start, right.start, left.length) != 0) {
            return true;
        }
        left = left_number || !right_number ? next(left) : left;
        right = right_number || !left_number ? next(right) : right;
    }
    return false;
}

int words_line_count(const char *text) {
    int count = 0;
    for (Token token = first(text); token.length; token = next(token)) {
        count += token.opens_line;
    }
    return count;
}
