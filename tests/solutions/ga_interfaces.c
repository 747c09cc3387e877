/* Uses the ga reference through its interfaces. `word` solves a puzzle that is no Sudoku, guessing
 * the word on standard input; `generation` describes one cull and refill of Sudokus. */
#include <stdlib.h>
#include <string.h>

#include "../../solutions/ga/GeneticAlgorithm.h"
#include "../../solutions/ga/SudokuFactory.h"
#include "../../solutions/ga/SudokuFitness.h"
#include "../../solutions/ga/SudokuOffspring.h"
#include "../../solutions/ga/SudokuPopulation.h"

enum {
    LETTERS = 7,
    MAX_WORDS = 50,
    GRIDS = 200
};

typedef struct {
    Puzzle base;
    char letters[LETTERS + 1];
    int fitness;
} Word;

typedef struct {
    Fitness base;
    Word secret;
} WordFitness;

typedef struct {
    Offspring base;
    Random *random;
} WordOffspring;

typedef struct {
    PuzzleFactory base;
    Word blank;
    const Offspring *strategy;
} WordFactory;

typedef struct {
    Population base;
    const PuzzleFactory *factory;
    const Fitness *fitness;
    Word words[MAX_WORDS]; /* fittest first */
    int size, alive;
} WordPopulation;

static bool read_word(Puzzle *self, FILE *in, FILE *errors) {
    (void)errors;
    return fread(((Word *)self)->letters, 1, LETTERS, in) == LETTERS;
}

static void write_word(const Puzzle *self, FILE *out) {
    fprintf(out, "%s\n", ((const Word *)self)->letters);
}

static int wrong_letters(const Fitness *self, const Puzzle *puzzle) {
    int wrong = 0;
    for (int i = 0; i < LETTERS; i++) {
        wrong +=
            ((const WordFitness *)self)->secret.letters[i] != ((const Word *)puzzle)->letters[i];
    }
    return wrong;
}

static void change_letter(const Offspring *self, const Puzzle *parent, Puzzle *child) {
    Random *random = ((const WordOffspring *)self)->random;
    Word *word = (Word *)child;
    *word = *(const Word *)parent;
    int place = randomBelow(random, LETTERS);
    word->letters[place] = (char)('a' + randomBelow(random, 26));
}

static void create_word(const PuzzleFactory *self, const Puzzle *parent, Puzzle *child) {
    const WordFactory *factory = (const WordFactory *)self;
    if (parent) {
        factory->strategy->makeOffspring(factory->strategy, parent, child);
    } else {
        factory->strategy->makeFounder(factory->strategy, &factory->blank.base, child);
    }
}

static int by_fitness(const void *a, const void *b) {
    return ((const Word *)a)->fitness - ((const Word *)b)->fitness;
}

static void refill(Population *self) {
    WordPopulation *all = (WordPopulation *)self;
    for (int i = all->alive; i < all->size; i++) {
        const Puzzle *parent = all->alive ? &all->words[i % all->alive].base : NULL;
        all->factory->createPuzzle(all->factory, parent, &all->words[i].base);
        all->words[i].fitness = all->fitness->howFit(all->fitness, &all->words[i].base);
    }
    all->alive = all->size;
    qsort(all->words, (size_t)all->size, sizeof(Word), by_fitness);
}

static bool construct(Population *self, int size) {
    if (size > MAX_WORDS) {
        return false;
    }
    ((WordPopulation *)self)->size = size;
    refill(self);
    return true;
}

static void cull(Population *self, int percent) {
    WordPopulation *all = (WordPopulation *)self;
    all->alive -= all->alive * percent / 100;
}

static int best_fitness(const Population *self) {
    return ((const WordPopulation *)self)->words[0].fitness;
}

static const Puzzle *best_word(const Population *self) {
    return &((const WordPopulation *)self)->words[0].base;
}

static int guess_word(void) {
    Random random = {1};
    Word blank = {{read_word, write_word}, "???????", 0};
    WordFitness fitness = {{wrong_letters}, blank};
    WordOffspring offspring = {{change_letter, change_letter}, &random};
    WordFactory factory = {{create_word}, blank, &offspring.base};
    WordPopulation population = {.base = {construct, cull, refill, best_fitness, best_word},
                                 .factory = &factory.base,
                                 .fitness = &fitness.base};
    GeneticAlgorithm algorithm = newGeneticAlgorithm(MAX_WORDS, 1000);
    if (!blank.base.read(&fitness.secret.base, stdin, stderr) ||
        algorithm.run(&algorithm, &population.base) < 0) {
        return EXIT_FAILURE;
    }
    const Puzzle *best = population.base.bestIndividual(&population.base);
    best->write(best, stdout);
    return EXIT_SUCCESS;
}

static int count_repeats(const SudokuPopulation *population) {
    int repeats = 0;
    for (int a = 0; a < population->alive; a++) {
        for (int b = 0; b < a; b++) {
            repeats += memcmp(population->members[a].grid.digits,
                              population->members[b].grid.digits, CELLS) == 0;
        }
    }
    return repeats;
}

static int count_fitter_than(const SudokuPopulation *population, int fitness) {
    int count = 0;
    for (int i = 0; i < GRIDS; i++) {
        count += population->members[i].grid.fitness < fitness;
    }
    return count;
}

/* The share of cells that differ between the survivors and their offspring, in percent. */
static double changed_percent(const SudokuPopulation *population, int survivors) {
    int changed = 0;
    for (int i = survivors; i < GRIDS; i++) {
        for (int cell = 0; cell < CELLS; cell++) {
            changed += population->members[i].grid.digits[cell] !=
                       population->members[i % survivors].grid.digits[cell];
        }
    }
    return 100.0 * changed / ((GRIDS - survivors) * CELLS);
}

static int describe_generation(void) {
    Random random = {1};
    Sudoku empty = newSudoku();
    SudokuOffspring offspring = newLiteralOffspring(&random, 5);
    SudokuFactory factory = newSudokuFactory(&empty, &offspring.base);
    SudokuFitness fitness = newSudokuFitness();
    SudokuPopulation population = newSudokuPopulation(&factory.base, &fitness.base, 0);
    if (!population.base.construct(&population.base, GRIDS)) {
        return EXIT_FAILURE;
    }
    printf("%d grids, %d repeated\n", population.alive, count_repeats(&population));
    population.base.cull(&population.base, 90);
    int survivors = population.alive;
    bool fittest =
        count_fitter_than(&population, population.members[survivors - 1].grid.fitness) < survivors;
    printf("%d survive, %s\n", survivors, fittest ? "the fittest" : "not the fittest");
    population.base.newGeneration(&population.base);
    printf("%d grids, %.0f%% changed\n", population.alive, changed_percent(&population, survivors));
    freeSudokuPopulation(&population);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    return argc == 2 && strcmp(argv[1], "word") == 0 ? guess_word() : describe_generation();
}
