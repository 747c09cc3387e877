CC = gcc
CFLAGS = -std=c11 -pedantic-errors -Wall -Wextra -g

pokemon: 1.c
	$(CC) $(CFLAGS) -o $@ 1.c

clean:
	rm -f pokemon

.PHONY: clean
