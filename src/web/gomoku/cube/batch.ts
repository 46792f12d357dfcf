import { type BufferGeometry, InstancedMesh, type Material, Matrix4, Quaternion, Vector3 } from "three";

const UP = new Vector3(0, 1, 0);

/** Many copies of one shape, drawn in a single call. */
export class Batch extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, capacity: number) {
    super(geometry, material, capacity);
    this.frustumCulled = false;
    this.#arrange([]);
  }

  putAt(positions: readonly Vector3[]): void {
    this.#arrange(positions.map((position) => new Matrix4().setPosition(position)));
  }

  /** For a shape that is upright and 1 high: stretches a copy between each pair of points. */
  span(pairs: readonly (readonly [Vector3, Vector3])[]): void {
    this.#arrange(
      pairs.map(([from, to]) => {
        const stretch = to.clone().sub(from);
        const turn = new Quaternion().setFromUnitVectors(UP, stretch.clone().normalize());
        return new Matrix4().compose(from.clone().lerp(to, 0.5), turn, new Vector3(1, stretch.length(), 1));
      }),
    );
  }

  #arrange(matrices: readonly Matrix4[]): void {
    for (const [index, matrix] of matrices.entries()) this.setMatrixAt(index, matrix);
    this.count = matrices.length;
    this.visible = matrices.length > 0;
    this.instanceMatrix.addUpdateRange(0, matrices.length * this.instanceMatrix.itemSize);
    this.instanceMatrix.needsUpdate = true;
  }
}
