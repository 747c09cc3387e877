CFLAGS = -std=c11 -O2 -g -Wall -Wextra -pedantic-errors
SOURCES = $(wildcard *.c)

solver: $(SOURCES) $(wildcard *.h)
	$(CC) $(CFLAGS) -o $@ $(SOURCES)

clean:
	rm -f solver

.PHONY: clean
