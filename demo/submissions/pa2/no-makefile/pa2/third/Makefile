third: third.c
	gcc -g -o third third.c

clean:
	rm -f third
