#ifndef PUZZLE_H_
#define PUZZLE_H_

#include <iostream>
#include <memory>

// A candidate answer to some kind of puzzle.
class Puzzle {
 public:
  virtual ~Puzzle() {}
  virtual void read(std::istream& in) = 0;
  virtual void write(std::ostream& out) const = 0;
};

// Scores a candidate: lower is better and 0 is solved.
class Fitness {
 public:
  virtual ~Fitness() {}
  virtual int howFit(const Puzzle& puzzle) const = 0;
};

// Makes a changed copy of a candidate.
class Offspring {
 public:
  virtual ~Offspring() {}
  virtual std::unique_ptr<Puzzle> makeOffspring(const Puzzle& parent) const = 0;
};

// Makes random candidates, and the children of existing ones.
class PuzzleFactory {
 public:
  virtual ~PuzzleFactory() {}
  virtual std::unique_ptr<Puzzle> createPuzzle() const = 0;
  virtual std::unique_ptr<Puzzle> createPuzzle(const Puzzle& parent) const = 0;
};

// One generation of candidates.
class Population {
 public:
  virtual ~Population() {}
  virtual void construct(int size) = 0;
  virtual void cull(int percent) = 0;
  virtual void newGeneration() = 0;
  virtual int bestFitness() const = 0;
  virtual const Puzzle& bestIndividual() const = 0;
};

#endif  // PUZZLE_H_
