CC = gcc
CFLAGS = -std=c11 -pedantic-errors -Wall -Wextra -g

domino: domino.c
	$(CC) $(CFLAGS) -o $@ domino.c

clean:
	rm -f domino

.PHONY: clean
