CC = gcc
CFLAGS = -std=c11 -pedantic-errors -Wall -Wextra -g

luhn: 4.c
	$(CC) $(CFLAGS) -o $@ 4.c

clean:
	rm -f luhn

.PHONY: clean
