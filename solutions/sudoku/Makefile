CC = gcc
CFLAGS = -std=c11 -pedantic-errors -Wall -Wextra -g

sudoku: 2.c
	$(CC) $(CFLAGS) -o $@ 2.c

clean:
	rm -f sudoku

.PHONY: clean
