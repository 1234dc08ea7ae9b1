# Fits the pages' links to Doxygen, which knows neither headings' anchors nor source files.
/^ *```/,/^ *```/b
# A link to a heading of another page goes to that page.
s/(\]\([^):#]+\.md)#[^)]*\)/\1)/g
# Links to pages, pictures and the web are set aside, and the others become plain text.
s/\]\(([^)]*(\.md|\.png|\.svg|:[^)]*))\)/]@(\1)/g
s/\[([^]`]*|[^]`]*`[^`]*`[^]`]*)\]\([^)]*\)/\1/g
s/\]@\(/](/g
