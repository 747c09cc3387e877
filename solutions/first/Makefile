CC = gcc
CFLAGS = -g -Wall -Werror -fsanitize=address -std=c11

first: first.c grid.h
	$(CC) $(CFLAGS) -o $@ first.c

clean:
	rm -f first

.PHONY: clean
