first: first.c
	gcc -Wall -Werror -fsanitize=address -std=c11 -o first first.c

clean:
	rm -f first
