CC = gcc
CFLAGS = -g -Wall -Werror -fsanitize=address -std=c11

second: second.c grid.h
	$(CC) $(CFLAGS) -o $@ second.c

clean:
	rm -f second

.PHONY: clean
