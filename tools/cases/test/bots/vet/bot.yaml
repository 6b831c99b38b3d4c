name: vet
description: Book a visit to the vet
slots:
  pet:
    description: name of the pet
    ask: What is your pet's name?
  species:
    description: kind of animal
    values: [dog, cat, rabbit]
    ask: Is it a dog, a cat or a rabbit?
  vaccinated:
    description: whether the pet is vaccinated
    values: [yes, no]
    ask: Is your pet vaccinated?
system_actions:
  done:
    description: say that the visit is requested
    say: We will call you with a time for {pet}.
