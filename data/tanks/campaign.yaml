kind: campaign
game: tanks
# A mission NAME is played on maps/missions/NAME.yaml, and brains/answers/NAME.yaml wins it.
# The rivals' call signs are in data/call_signs.yaml.
missions:
  dozer:
    rivals: [dozer]
    rules: one_round
    look: {paint: [214, 150, 70], eyes: shut, hat: nightcap}
    idea: One state at a time
    says: I will flatten you. Just after this little nap.
    about: The inspector shows Dozer's mind, with its present state lit. When is it helpless?
    hint: Keep driving while Dozer shoots. Then it naps for five seconds. Shoot it then, but not from so near that the splash hurts you.
    moral: A machine does only what its present state says. Dozer needs a way out of its nap when it is hit.
    medals: {damage_taken: 30, seconds: 20}
  bullseye:
    rivals: [bullseye]
    rules: quick_shells
    look: {paint: [196, 92, 80], eyes: angry, hat: target}
    idea: Aiming is not predicting
    says: I never miss the place where you are.
    about: Bullseye uses the skill “aim”, and its shells take time to arrive. Where will you be by then?
    hint: Stay far away, and drive across its line of fire without stopping. Its shells land behind you.
    moral: The skill “aim” points at where a tank is. With “lead”, Bullseye would point at where it will be.
    medals: {damage_taken: 60, seconds: 20}
  duchess:
    rivals: [duchess]
    rules: one_round
    look: {paint: [214, 128, 176], eyes: sly, hat: bonnet}
    idea: A tree with the wrong priority
    says: Kindly keep your distance while I destroy you.
    about: A tree tries its branches from the top until one works. What comes before her gun?
    hint: Within 13 m she only runs away. Chase her into a corner, but stay outside your own splash.
    moral: A branch hides all those below it. Duchess should fire in a branch of its own, whatever her tracks do.
    rings: [13]
    medals: {damage_taken: 30, seconds: 18}
  boomer:
    rivals: [boomer]
    rules: one_round
    look: {paint: [96, 96, 110], eyes: angry, hat: fuse}
    idea: A missing condition
    says: Look first, then fire? Who has the time?
    about: Read the condition before its “fire”. What does Boomer forget to check?
    hint: Keep a crate between you. Boomer fires into it, and is hurt by its own splash.
    moral: An action needs all of its preconditions. Boomer should fire only when “visible” holds.
    medals: {damage_taken: 40, shots: 2}
  mole:
    rivals: [mole]
    rules: one_round
    look: {paint: [140, 104, 80], eyes: shut, hat: lamp}
    idea: A sense has a range
    says: I hear everything. Well, everything nearby.
    about: Mole is deadly once it wakes. Read the one condition that wakes it.
    hint: Go round the rocks outside the ring, and shoot from there. Your shells fly 40 m.
    moral: Mole knows only what its conditions ask. It should also wake when its health falls.
    rings: [16]
    medals: {damage_taken: 0, seconds: 20}
  flicker:
    rivals: [flicker]
    rules: slow_guns
    look: {paint: [228, 208, 72], eyes: wide, hat: bulb}
    idea: A machine that flickers
    says: Near! No, far! No, near! I always know what to do.
    about: One transition leads into each state. Is there a distance at which both of them hold?
    hint: Stay between the two rings. There it changes state ten times a second, and never gets to fire.
    moral: Its two limits are the wrong way round. Enter at 14 m and leave at 24 m, and it is steady. That is hysteresis.
    rings: [14, 24]
    medals: {damage_taken: 30, seconds: 15}
  toad:
    rivals: [toad]
    rules: best_of_three
    look: {paint: [120, 170, 70], eyes: sly, hat: lily}
    idea: It sees only movement
    says: If it moves, it is lunch.
    about: So far, moving has kept you alive. Read which sense makes Toad strike.
    hint: It sees nothing that is slower than half speed. Creep with short taps, stay outside the ring, and stop to fire.
    moral: Toad sees you only while you are fast or near. It should strike whenever “visible” holds.
    rings: [12]
    medals: {damage_taken: 30, seconds: 30}
  goldfish:
    rivals: [goldfish]
    rules: slow_guns
    look: {paint: [244, 128, 48], eyes: wide, hat: fin}
    idea: Slow to notice, quick to forget
    says: Have we met? Oh, look, a wall. Have we met?
    about: Goldfish dodges and shoots well, once it has noticed you. How long does that take, and how long does it last?
    hint: Look out from behind a pillar, fire, and go back within two seconds. Out of sight and outside the ring, you are forgotten.
    moral: The latency is on the wrong state. A guard should notice at once, and be slow to give up.
    rings: [12]
    medals: {damage_taken: 30, seconds: 25}
  oracle:
    rivals: [oracle]
    rules: slow_shells
    look: {paint: [150, 120, 214], eyes: shut, hat: wizard}
    idea: A prediction can be fooled
    says: I have seen your future. It is a straight line.
    about: Oracle uses “lead”, which expects you to keep your speed. The shells are slow here.
    hint: Stay far away, side on. Each time it fires, change your speed. Stop if you are moving, and go if you are not.
    moral: A prediction is only as good as its model. Oracle should come closer, where you have no time to change.
    medals: {damage_taken: 60, seconds: 25}
  miser:
    rivals: [miser]
    rules: small_kits
    look: {paint: [70, 150, 124], eyes: angry, hat: top_hat}
    idea: An interruption as bait
    says: That repair kit is mine. Do not even look at it.
    about: One state can interrupt all the others. What sets it off, and which skills does it use?
    hint: Park within 12 m of the repair kit, which is four tiles. Miser rushes to guard it, and forgets its gun.
    moral: You controlled the condition, so you controlled Miser. It should rush to the kit only when it needs repairs.
    medals: {damage_taken: 30, seconds: 20}
  skulk:
    rivals: [skulk]
    rules: one_round
    look: {paint: [132, 140, 150], eyes: sly, hat: hood}
    idea: A mind that reads yours
    says: Go on, look away. I dare you.
    about: Skulk watches your turret through the sense “enemy_aim_error”. What does it do when it feels unseen?
    hint: Point your turret away from it. Wait until it stops to take aim, and then turn and fire for five seconds.
    moral: A signal that the enemy controls can be faked. Skulk should check again while it takes aim.
    medals: {damage_taken: 60, seconds: 25}
  salvo:
    rivals: [salvo]
    rules: best_of_three
    look: {paint: [150, 140, 84], eyes: angry, hat: helmet}
    idea: A sequence never looks back
    says: I finish what I start, whether you are there or not.
    about: Its sequence tests the condition once, and then runs to the end. What comes after the shooting?
    hint: Let it see you, and hide while it fires for seven seconds. Then it waits for five, and you can come out.
    moral: A sequence goes on from its running child. A reactive sequence would test “visible” at every tick.
    medals: {damage_taken: 120, seconds: 60}
  twins:
    rivals: [pip, pop]
    rules: best_of_three
    look: {paint: [226, 110, 120], eyes: wide, hat: propeller}
    idea: A deadlock in a team
    says: After you. No, after you. No, I insist.
    about: The twins share a blackboard, where each writes whether it is near you. What if both are?
    hint: Do not go for one of them. Get inside both rings at once, and each waits for the other for ever.
    moral: When both give way, nobody moves. A team needs a rule that breaks the tie, such as “Pip goes first”.
    rings: [21]
    medals: {damage_taken: 120, seconds: 30}
  parrot:
    rivals: [parrot]
    rules: slow_guns
    look: {paint: [64, 186, 110], eyes: wide, hat: feathers}
    idea: A network copies faults too
    says: Everything nearby! I hear everything nearby! Squawk!
    about: Parrot is a network that learnt by copying an earlier rival. Watch its outputs as the distance changes.
    hint: Its teacher was Mole. Its gun wakes only when you are near, so shoot from 25 m or more.
    moral: Imitation copies the teacher's faults with its skills. Learning by reward would punish this one.
    medals: {damage_taken: 0, seconds: 15}
  monarch:
    rivals: [monarch]
    rules: last_stand
    look: {paint: [150, 52, 84], eyes: angry, hat: crown}
    idea: A machine of machines
    says: I have three minds, and you have barely one.
    about: Each of its three parent states holds a small machine, and its health picks one. You have met all three habits.
    hint: Creep and stand still while it is proud. Look out and hide while it is wary. Chase it when it is afraid.
    moral: A large mind is made of small ones, and you can read them one at a time. Now write one that has no habit.
    rings: [13]
    medals: {damage_taken: 90, seconds: 45}
