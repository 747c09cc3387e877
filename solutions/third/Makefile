CC = gcc
CFLAGS = -g -Wall -Werror -fsanitize=address -std=c11

third: third.c
	$(CC) $(CFLAGS) -o $@ third.c

clean:
	rm -f third

.PHONY: clean
