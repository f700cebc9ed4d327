// Two programs: one for the terrain, and one for every box that moves or marks something.

import { PATTERN, rgb, SIGNS } from "./looks.js";

/** How a box is drawn. The style of a crack is `crack` plus its progress, from 0 to 9. */
export const STYLE = { lit: 0, face: 1, flat: 2, frame: 3, arrow: 4, crack: 5 };

const CONSTANTS = Object.entries({ ...PATTERN, ...STYLE }).map(
  ([name, value]) => `const int ${name.toUpperCase()} = ${value};`,
);

const PRELUDE = `#version 300 es
precision highp float;
precision highp sampler2DShadow;
uniform mat4 view, sunView;
uniform vec3 sun;
uniform float time, ghost;
${CONSTANTS.join("\n")}
`;

const LIGHT = `
uniform sampler2DShadow shadows;
out vec4 pixel;

float hash(vec3 p) {
  p = fract(p * vec3(.1031, .1030, .0973));
  p += dot(p, p.yxz + 33.33);
  return fract((p.x + p.y) * p.z);
}

vec3 light(vec3 colour, vec3 at, vec3 normal, float open) {
  vec3 p = (sunView * vec4(at + normal * .14, 1)).xyz * .5 + .5;
  float lit = 0., texel = .7 / float(textureSize(shadows, 0).x);
  for (int i = 0; i < 4; i++) lit += texture(shadows, p + vec3(vec2(i & 1, i >> 1) * 2. - 1., -.6) * texel);
  vec3 sky = mix(vec3(.24, .21, .22), vec3(.36, .44, .62), normal.y * .5 + .5) * mix(.3, 1., open);
  vec3 direct = vec3(1.25, 1., .7) * max(dot(normal, sun), 0.) * lit / 4. * mix(.65, 1., open);
  return pow(pow(colour, vec3(2.2)) * (sky + direct), vec3(1. / 2.2));
}

vec2 onFace(vec3 at, vec3 normal) {
  return abs(normal.y) > .5 ? at.xz : abs(normal.x) > .5 ? at.zy : at.xy;
}

float fromEdge(vec2 uv) {
  vec2 gap = .5 - abs(fract(uv) - .5);
  return min(gap.x, gap.y);
}
`;

export const TERRAIN_SHADERS = [
  `${PRELUDE}
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;
layout(location = 2) in vec2 kind;
centroid out vec3 at;
centroid out vec4 tint;
flat out vec3 normal;
flat out int pattern;

void main() {
  int face = int(kind.x);
  normal = vec3(equal(ivec3(face >> 1), ivec3(0, 1, 2))) * float((face & 1) * 2 - 1);
  at = position;
  tint = paint;
  pattern = int(kind.y);
  gl_Position = view * vec4(position, 1);
}`,
  `${PRELUDE}${LIGHT}
centroid in vec3 at;
centroid in vec4 tint;
flat in vec3 normal;
flat in int pattern;

void main() {
  vec2 uv = onFace(at, normal), dot8 = floor(uv * 8.), inner = mod(dot8, 8.);
  // Detail finer than the screen's pixels would shimmer, so it fades with distance.
  float near = 1. - smoothstep(.08, .3, length(fwidth(at)));
  float speck = hash(vec3(dot8, 1)) - .5, edge = fromEdge(uv), shade = speck * .16, alpha = 1.;
  vec3 colour = tint.rgb * (.965 + .07 * hash(floor(at - normal * .01)));
  if (pattern == BRICKS) {
    vec2 brick = vec2(uv.x + floor(uv.y * 2.) * .5, uv.y * 2.);
    shade = fract(brick.x) < .08 || fract(brick.y) < .16 ? -.24 : speck * .1 + hash(vec3(floor(brick), 2)) * .14;
  } else if (pattern == PLANKS) {
    shade = fract(uv.y * 4.) < .2 ? -.2 : hash(vec3(floor(uv * vec2(1, 4)), 3)) * .14 + speck * .05;
  } else if (pattern == BARK) {
    shade = (hash(vec3(floor(uv * vec2(8, 2)), 4)) - .5) * .35;
  } else if (pattern == COBBLE) {
    shade = (hash(vec3(floor(uv * 4. + speck * .7), 5)) - .5) * .42;
  } else if (pattern == LEAVES) {
    shade = speck * .5;
  } else if (pattern == SMOOTH) {
    shade = speck * .04;
  } else if (pattern == TURF) {
    if (normal.y < .5 && inner.y + speck * 1.6 < 5.6) colour = vec3(.525, .376, .247);
  } else if (pattern == GLASS) {
    if (edge > .07 && (inner.x != inner.y + 2. || inner.y < 2.)) discard;
  } else if (pattern == BARS) {
    if (fract(uv.x * 4. + .2) > .4 && edge > .06) discard;
  } else if (pattern == RUNGS) {
    if (fract(uv.y * 4.) > .4 && abs(fract(uv.x) - .5) < .36) discard;
  } else if (pattern == BUILT) {
    colour = mix(colour, vec3(${rgb(SIGNS.placed)}), edge < .08 ? .85 : .22);
  } else if (pattern == CUT) {
    colour *= .62;
    shade = fract((uv.x + uv.y) * 2.) < .25 ? -.16 : .04;
  } else if (pattern == WATER) {
    vec2 p = dot8 / 8.;
    float wave = sin(p.x * 1.7 + sin(p.y * 1.1 + time * .05) * 2. + time * .07) * sin(p.y * 2.3 - time * .04);
    colour = tint.rgb + smoothstep(.6, 1., wave) * .13;
    shade = 0.;
    alpha = .74;
  }
  colour *= 1. + shade * near;
  pixel = vec4(pattern == GLOW ? colour + speck * near * .15 : light(colour, at, normal, tint.a), 1) * alpha;
}`,
];

export const BOX_SHADERS = [
  `${PRELUDE}
layout(location = 0) in vec4 pivot; // and yaw
layout(location = 1) in vec4 middle; // from the pivot, and pitch
layout(location = 2) in vec4 size; // and style
layout(location = 3) in vec4 paint;
out vec3 at;
centroid out vec3 within;
flat out vec3 normal, side;
flat out vec4 tint;
flat out int style;

vec3 turn(vec3 p) {
  p.yz = mat2(cos(middle.w), sin(middle.w), -sin(middle.w), cos(middle.w)) * p.yz;
  p.xz = mat2(cos(pivot.w), sin(pivot.w), -sin(pivot.w), cos(pivot.w)) * p.xz;
  return p;
}

void main() {
  int face = gl_VertexID / 6, axis = face >> 1, corner = int[](0, 1, 3, 0, 3, 2)[gl_VertexID % 6];
  float up = float(face & 1);
  vec2 uv = up > 0. ? vec2(corner & 1, corner >> 1) : vec2(corner >> 1, corner & 1);
  within = axis == 0 ? vec3(up, uv) : axis == 1 ? vec3(uv.y, up, uv.x) : vec3(uv, up);
  side = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * (up * 2. - 1.);
  tint = paint;
  style = int(size.w);
  normal = turn(side);
  vec3 offset = middle.xyz + (within - .5) * size.xyz;
  // A tile stays square to its block, and only its arrow turns.
  at = pivot.xyz + (style == ARROW ? offset : turn(offset));
  if (style == ARROW) within = vec3(dot(offset, turn(vec3(1, 0, 0))), 0, dot(offset, turn(vec3(0, 0, 1)))) + .5;
  gl_Position = view * vec4(at, 1);
}`,
  `${PRELUDE}${LIGHT}
in vec3 at;
centroid in vec3 within;
flat in vec3 normal, side;
flat in vec4 tint;
flat in int style;

void main() {
  vec2 uv = onFace(within, side), dot8 = floor(uv * 8.);
  vec3 colour = tint.rgb;
  float alpha = tint.a;
  if (style == FACE && side.z > .5) {
    float across = abs(dot8.x - 3.5);
    if (dot8.y == 4. && across > 1. && across < 3. || dot8.y == 1. && across < 2.) colour *= .3;
  }
  if (style <= FACE) {
    // Part of a body's colour is its own light, so that its activity can be told in the shade.
    if (ghost == 1.) colour = mix(light(colour, at, normal, 1.), colour, .3);
  } else if (style == FRAME) {
    // An edge is at least a pixel wide, so that it shows from afar.
    if (fromEdge(uv) > max(.06, length(fwidth(uv)))) alpha *= .22;
  } else if (style == ARROW) {
    float across = abs(uv.x - .5), chevron = step(abs(uv.y + across - .62), .08) * step(across, .22);
    // The arrow is dark on a light tile, and light on a dark one. A tile keeps its colour in the shade.
    colour = mix(colour, vec3(colour.g < .55), chevron * .55);
    alpha *= .86;
  } else if (style >= CRACK) {
    vec2 p = (floor(uv * 16.) + .5) / 16. - .5;
    float reach = length(p), spoke = abs(fract(atan(p.y, p.x) * 1.114 + sin(reach * 22.) * .16) - .5) * reach;
    if (spoke > .04 || reach > .16 + float(style - CRACK) * .06) discard;
  }
  pixel = vec4(colour, 1) * alpha * ghost;
}`,
];
