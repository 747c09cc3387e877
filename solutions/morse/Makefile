CC = gcc
CFLAGS = -std=c11 -pedantic-errors -Wall -Wextra -g

morse: 3.c
	$(CC) $(CFLAGS) -o $@ 3.c

clean:
	rm -f morse

.PHONY: clean
