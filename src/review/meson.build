review_lib = static_library('nf-review', 'moments.c', 'prove.c', 'review.c', dependencies: hint_dep)
review_dep = declare_dependency(link_with: review_lib, dependencies: hint_dep)
